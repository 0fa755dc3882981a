package org.samovar.repository.mapping;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.samovar.core.variable.Passwords;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** The connections of a repository, which all its transformations and jobs share. */
public final class StoredConnections {
    private static final List<String> COLUMNS = List.of(
            "NAME",
            "name",
            "HOST_NAME",
            "server",
            "DATABASE_NAME",
            "database",
            "USERNAME",
            "username",
            "PASSWORD",
            "password",
            "SERVERNAME",
            "servername",
            "DATA_TBS",
            "data_tablespace",
            "INDEX_TBS",
            "index_tablespace");
    private static final String PORT = "PORT_NUMBER";

    private final Tables tables;
    private List<Rec> rows;

    public StoredConnections(Tables tables) {
        this.tables = tables;
        rows = tables.all("R_DATABASE");
    }

    /** Adds all of them to a transformation or job. */
    public void loadInto(Tag flow) {
        Map<Long, String> types = tables.codes("R_DATABASE_TYPE");
        Map<Long, String> accesses = tables.codes("R_DATABASE_CONTYPE");
        List<Rec> attributes = tables.all("R_DATABASE_ATTRIBUTE");
        for (Rec row : rows) {
            Tag connection = row.into(flow.add("connection"), COLUMNS)
                    .set("type", types.getOrDefault(row.number("ID_DATABASE_TYPE"), ""))
                    .set("access", accesses.getOrDefault(row.number("ID_DATABASE_CONTYPE"), "Native"))
                    .set("port", row.number("PORT") > 0 ? row.text("PORT") : "");
            for (Rec attribute : attributes) {
                if (attribute.number("ID_DATABASE") == row.number("ID_DATABASE")) {
                    attribute.into(
                            connection.add("attributes/attribute"), List.of("CODE", "code", "VALUE_STR", "attribute"));
                    if (attribute.text("CODE").equals(PORT)
                            && !attribute.text("VALUE_STR").isEmpty()) {
                        connection.set("port", attribute.text("VALUE_STR"));
                    }
                }
            }
        }
    }

    /** Adds those that are new. Of the others, only those that pass the test replace the repository's. */
    public void saveFrom(Tag flow, Predicate<String> replaces) {
        for (Tag connection : flow.all("connection")) {
            long known = idOf(connection.text("name"));
            if (known < 0 || replaces.test(connection.text("name"))) {
                save(connection, known);
                rows = tables.all("R_DATABASE");
            }
        }
    }

    /** -1 if there is none. */
    long idOf(String name) {
        return rows.stream()
                .filter(row -> row.text("NAME").equalsIgnoreCase(name))
                .mapToLong(row -> row.number("ID_DATABASE"))
                .findFirst()
                .orElse(-1);
    }

    /** Blank if there is none. */
    String nameOf(long id) {
        return rows.stream()
                .filter(row -> row.number("ID_DATABASE") == id)
                .map(row -> row.text("NAME"))
                .findFirst()
                .orElse("");
    }

    private void save(Tag connection, long known) {
        Map<String, String> attributes = new LinkedHashMap<>();
        connection
                .all("attributes/attribute")
                .forEach(each -> attributes.put(each.text("code"), each.text("attribute")));
        if (attributes.getOrDefault(PORT, "").isEmpty()
                && !connection.text("port").isEmpty()) {
            attributes.put(PORT, connection.text("port"));
        }
        String port = attributes.getOrDefault(PORT, "").strip();
        Rec row = new Rec()
                .from(connection, COLUMNS)
                .with("PASSWORD", Passwords.obfuscate(Passwords.reveal(connection.text("password"))))
                .with("PORT", port.matches("\\d{1,5}") ? port : -1)
                .with("ID_DATABASE_TYPE", tables.idOfCode("R_DATABASE_TYPE", connection.text("type")))
                .with(
                        "ID_DATABASE_CONTYPE",
                        tables.idOfCode(
                                "R_DATABASE_CONTYPE",
                                connection.text("access").isEmpty() ? "Native" : connection.text("access")));
        if (known >= 0) {
            tables.delete("R_DATABASE_ATTRIBUTE", "ID_DATABASE", known);
            tables.delete("R_DATABASE", "ID_DATABASE", known);
            row.with("ID_DATABASE", known);
        }
        long id = tables.insert("R_DATABASE", row);
        attributes.forEach((code, value) -> tables.insert(
                "R_DATABASE_ATTRIBUTE",
                new Rec().with("ID_DATABASE", id).with("CODE", code).with("VALUE_STR", value)));
    }
}
