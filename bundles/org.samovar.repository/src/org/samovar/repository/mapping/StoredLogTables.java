package org.samovar.repository.mapping;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.samovar.model.xml.Tag;

/** The settings of log tables, which are attributes of a transformation or job. */
final class StoredLogTables {
    private static final Map<String, String> SETTINGS = new TreeMap<>(Map.of(
            "connection",
            "_LOG_TABLE_CONNECTION_NAME",
            "schema",
            "_LOG_TABLE_SCHEMA_NAME",
            "table",
            "_LOG_TABLE_TABLE_NAME",
            "timeout_days",
            "_LOG_TABLE_TIMEOUT_IN_DAYS",
            "interval",
            "LOG_TABLE_INTERVAL",
            "size_limit_lines",
            "LOG_TABLE_SIZE_LIMIT"));
    private static final List<String> FIELD_TAGS = List.of("id", "enabled", "name", "subject");

    private StoredLogTables() {}

    /** The kind starts each code, as TRANS does. */
    static void save(Tag flow, String path, String kind, Attributes rows) {
        for (Tag table : flow.all(path)) {
            SETTINGS.forEach((tag, code) -> rows.put(kind + code, 0, table.text(tag)));
            List<Tag> fields = table.all("field");
            for (int i = 0; i < fields.size(); i++) {
                for (String tag : FIELD_TAGS) {
                    rows.put(fieldCode(kind, tag, i), 0, fields.get(i).text(tag));
                }
            }
        }
    }

    static void load(Tag flow, String path, String kind, Attributes rows) {
        if (rows.count(kind + SETTINGS.get("table")) > 0) {
            Tag table = flow.add(path);
            SETTINGS.forEach((tag, code) -> table.set(tag, rows.takeText(kind + code, 0)));
            for (int i = 0; rows.count(fieldCode(kind, "id", i)) > 0; i++) {
                Tag field = table.add("field");
                for (String tag : FIELD_TAGS) {
                    field.set(tag, rows.takeText(fieldCode(kind, tag, i), 0));
                }
            }
        }
    }

    private static String fieldCode(String kind, String tag, int number) {
        return kind + "_LOG_TABLE_FIELD_" + tag.toUpperCase(Locale.ROOT) + number;
    }

    /** Files of Kettle 3 name only a connection and a table. */
    static void saveOld(Tag flow, String connectionPath, String tablePath, String kind, Attributes rows) {
        if (!flow.text(tablePath).isEmpty()) {
            rows.put(kind + SETTINGS.get("connection"), 0, flow.text(connectionPath));
            rows.put(kind + SETTINGS.get("table"), 0, flow.text(tablePath));
        }
    }
}
