package org.samovar.repository.mapping;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.engine.FlowKind;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** A transformation in the repository's tables. */
final class StoredTransformation extends StoredFlow {
    private static final String RUN_LOG = "info/log/trans-log-table";
    private static final Shape SHAPE = new Shape(
            FlowKind.TRANSFORMATION,
            "TRANS",
            "info",
            "R_STEP_DATABASE",
            "ID_STEP",
            "id_connection",
            Map.of(
                    RUN_LOG,
                    "TRANS",
                    "info/log/perf-log-table",
                    "PERFORMANCE",
                    "info/log/channel-log-table",
                    "CHANNEL",
                    "info/log/step-log-table",
                    "STEP",
                    "info/log/metrics-log-table",
                    "METRICS"));
    private static final List<String> COLUMNS = List.of(
            "TRANS_VERSION",
            "info/trans_version",
            "TRANS_STATUS",
            "info/trans_status",
            "TABLE_NAME_MAXDATE",
            "info/maxdate/table",
            "FIELD_NAME_MAXDATE",
            "info/maxdate/field",
            "OFFSET_MAXDATE",
            "info/maxdate/offset",
            "DIFF_MAXDATE",
            "info/maxdate/maxdiff",
            "SIZE_ROWSET",
            "info/size_rowset");

    /** Each is a code, its tag below info, and its text where a file lacks the tag. */
    private static final List<List<String>> ATTRIBUTES = Stream.of(
                    "TRANSFORMATION_TYPE trans_type Normal",
                    "UNIQUE_CONNECTIONS unique_connections N",
                    "FEEDBACK_SHOWN feedback_shown Y",
                    "FEEDBACK_SIZE feedback_size 50000",
                    "USING_THREAD_PRIORITIES using_thread_priorities Y",
                    "SHARED_FILE shared_objects_file ",
                    "CAPTURE_STEP_PERFORMANCE capture_step_performance N",
                    "STEP_PERFORMANCE_CAPTURING_DELAY step_performance_capturing_delay 1000",
                    "STEP_PERFORMANCE_CAPTURING_SIZE_LIMIT step_performance_capturing_size_limit 100",
                    "SLEEP_TIME_EMPTY sleep_time_empty 50",
                    "SLEEP_TIME_FULL sleep_time_full 50")
            .map(line -> List.of(line.split(" ", -1)))
            .toList();

    private static final List<String> STEP_COLUMNS = List.of(
            "NAME",
            "name",
            "DESCRIPTION",
            "description",
            "DISTRIBUTE",
            "distribute",
            "COPIES_STRING",
            "copies",
            "GUI_LOCATION_X",
            "GUI/xloc",
            "GUI_LOCATION_Y",
            "GUI/yloc",
            "GUI_DRAW",
            "GUI/draw");
    private static final Map<String, String> STEP_ATTRIBUTES = new TreeMap<>(Map.of(
            "PARTITIONING_METHOD",
            "partitioning/method",
            "PARTITIONING_SCHEMA",
            "partitioning/schema_name",
            "PARTITIONING_FIELDNAME",
            "partitioning/field_name",
            "cluster_schema",
            "cluster_schema",
            "row_distribution_code",
            "custom_distribution"));
    private static final Set<String> FRAME = Set.of(
            "name",
            "type",
            "description",
            "distribute",
            "custom_distribution",
            "copies",
            "partitioning",
            "cluster_schema",
            "GUI",
            "attributes",
            "remotesteps");
    private static final String ON_ERROR = "step_error_handling_";
    private static final List<String> ERROR_TAGS = List.of(
            "source_step",
            "target_step",
            "is_enabled",
            "nr_valuename",
            "descriptions_valuename",
            "fields_valuename",
            "codes_valuename",
            "max_errors",
            "max_pct_errors",
            "min_pct_rows");

    StoredTransformation(Tables tables, DeclarationCache declarations) {
        super(tables, declarations, SHAPE);
    }

    @Override
    void loadParts(Tag flow, Rec row, Attributes attributes) {
        row.into(flow, COLUMNS).set("info/maxdate/connection", connections().nameOf(row.number("ID_DATABASE_MAXDATE")));
        ATTRIBUTES.forEach(each -> flow.set("info/" + each.get(1), attributes.takeText(each.get(0), 0)));
        Map<Long, String> types = tables().codes("R_STEP_TYPE");
        Map<Long, List<Rec>> settings = byNode("R_STEP_ATTRIBUTE");
        Map<Long, String> names = new HashMap<>();
        Tag order = flow.add("order");
        List<Map<String, String>> handlings = new ArrayList<>();
        for (Rec step : own("R_STEP")) {
            names.put(step.number("ID_STEP"), step.text("NAME"));
            Tag node = step.into(flow.add("step"), STEP_COLUMNS)
                    .set("type", types.getOrDefault(step.number("ID_STEP_TYPE"), ""))
                    .set(
                            "copies",
                            step.find("COPIES_STRING")
                                    .filter(text -> !text.isEmpty())
                                    .orElse(step.text("COPIES")));
            Attributes own = new Attributes(settings.getOrDefault(step.number("ID_STEP"), List.of()));
            STEP_ATTRIBUTES.forEach((code, path) -> node.set(path, own.takeText(code, 0)));
            if (own.count(ON_ERROR + "target_step") > 0) {
                handlings.add(ERROR_TAGS.stream()
                        .collect(Collectors.toMap(tag -> tag, tag -> own.takeText(ON_ERROR + tag, 0))));
                handlings.getLast().put("source_step", step.text("NAME"));
            }
            loadSettings(node, own, FRAME);
        }
        StoredPartitionSchemas.loadUsed(tables(), flow);
        for (Rec hop : own("R_TRANS_HOP")) {
            order.add("hop")
                    .set("from", names.getOrDefault(hop.number("ID_STEP_FROM"), ""))
                    .set("to", names.getOrDefault(hop.number("ID_STEP_TO"), ""))
                    .set("enabled", hop.text("ENABLED"));
        }
        for (Map<String, String> handling : handlings) {
            Tag error = flow.add("step_error_handling/error");
            ERROR_TAGS.forEach(tag -> error.set(tag, handling.get(tag)));
        }
    }

    @Override
    void saveParts(Tag flow, Rec row, Attributes attributes) {
        row.from(flow, COLUMNS)
                .with("TRANS_STATUS", orNone(flow.text("info/trans_status")))
                .with("ID_DATABASE_MAXDATE", use(flow.text("info/maxdate/connection"), null))
                .with("ID_DATABASE_LOG", use(flow.text(RUN_LOG + "/connection"), null));
        StoredLogTables.saveOld(flow, "info/log/connection", "info/log/table", "TRANS", attributes);
        ATTRIBUTES.forEach(each ->
                attributes.put(each.get(0), 0, flow.find("info/" + each.get(1)).orElse(each.get(2))));
        Map<String, Long> ids = new HashMap<>();
        Map<String, Long> types = new HashMap<>();
        for (Tag step : flow.all("step")) {
            long id = insert(
                    "R_STEP",
                    new Rec()
                            .from(step, STEP_COLUMNS)
                            .with("DISTRIBUTE", !step.text("distribute").equalsIgnoreCase("N"))
                            .with("COPIES", step.text("copies").matches("\\d{1,4}") ? step.text("copies") : 1)
                            .with(
                                    "ID_STEP_TYPE",
                                    types.computeIfAbsent(
                                            step.text("type"), type -> tables().idOfCode("R_STEP_TYPE", type))));
            ids.putIfAbsent(step.text("name"), id);
            Attributes own = new Attributes();
            STEP_ATTRIBUTES.forEach((code, path) -> own.put(code, 0, step.text(path)));
            flow.all("step_error_handling/error").stream()
                    .filter(error -> error.text("source_step").equalsIgnoreCase(step.text("name")))
                    .sorted(Comparator.comparing(
                            error -> !error.text("is_enabled").equalsIgnoreCase("Y")))
                    .forEach(error -> ERROR_TAGS.forEach(tag -> own.put(ON_ERROR + tag, 0, error.text(tag))));
            saveSettings(step, id, own, FRAME, "R_STEP_ATTRIBUTE");
        }
        StoredPartitionSchemas.saveUsed(tables(), flow);
        for (Tag hop : flow.all("order/hop")) {
            insert(
                    "R_TRANS_HOP",
                    new Rec()
                            .with("ID_STEP_FROM", idOf(hop.text("from"), ids))
                            .with("ID_STEP_TO", idOf(hop.text("to"), ids))
                            .with("ENABLED", !hop.text("enabled").equalsIgnoreCase("N")));
        }
    }

    @Override
    void deleteParts() {
        own("R_TRANS_STEP_CONDITION").forEach(link -> StoredConditions.delete(tables(), link.number("ID_CONDITION")));
        List.of("R_TRANS_STEP_CONDITION", "R_STEP_ATTRIBUTE", "R_STEP").forEach(this::deleteOwn);
    }

    @Override
    List<String> tablesKeptOnSave() {
        return List.of("R_DEPENDENCY", "R_TRANS_CLUSTER", "R_TRANS_PARTITION_SCHEMA", "R_TRANS_SLAVE", "R_TRANS_LOCK");
    }
}
