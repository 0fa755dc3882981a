package org.samovar.repository.mapping;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** A job in the repository's tables. An entry that is drawn twice is stored once, with a row for each copy. */
final class StoredJob extends StoredFlow {
    private static final Shape SHAPE = new Shape(
            FlowKind.JOB,
            "JOB",
            ".",
            "R_JOBENTRY_DATABASE",
            "ID_JOBENTRY",
            "id_database",
            Map.of("job-log-table", "JOB", "jobentry-log-table", "JOB_ENTRY", "channel-log-table", "CHANNEL"));
    private static final List<String> COLUMNS = List.of(
            "JOB_VERSION",
            "job_version",
            "JOB_STATUS",
            "job_status",
            "PASS_BATCH_ID",
            "pass_batchid",
            "SHARED_FILE",
            "shared_objects_file");
    private static final List<String> ENTRY_COLUMNS = List.of("NAME", "name", "DESCRIPTION", "description");
    private static final List<String> COPY_COLUMNS = List.of(
            "NR", "nr", "GUI_LOCATION_X", "xloc", "GUI_LOCATION_Y", "yloc", "GUI_DRAW", "draw", "PARALLEL", "parallel");
    private static final List<String> HOP_COLUMNS =
            List.of("ENABLED", "enabled", "EVALUATION", "evaluation", "UNCONDITIONAL", "unconditional");
    private static final Set<String> FRAME = Set.of(
            "name", "type", "description", "nr", "xloc", "yloc", "draw", "parallel", "attributes", "attributes_kjc");

    StoredJob(Tables tables, DeclarationCache declarations) {
        super(tables, declarations, SHAPE);
    }

    @Override
    void loadParts(Tag flow, Rec row, Attributes attributes) {
        row.into(flow, COLUMNS);
        Map<Long, String> types = tables().codes("R_JOBENTRY_TYPE");
        Map<Long, List<Rec>> entries = byNode("R_JOBENTRY");
        Map<Long, List<Rec>> settings = byNode("R_JOBENTRY_ATTRIBUTE");
        Map<Long, Tag> copies = new HashMap<>();
        Tag all = flow.add("entries");
        for (Rec copy : own("R_JOBENTRY_COPY")) {
            long entry = copy.number("ID_JOBENTRY");
            if (!entries.containsKey(entry)) {
                throw new SamovarException("The job entry " + entry + " is missing from R_JOBENTRY.");
            }
            Tag node = entries.get(entry)
                    .get(0)
                    .into(all.add("entry"), ENTRY_COLUMNS)
                    .set("type", types.getOrDefault(copy.number("ID_JOBENTRY_TYPE"), ""));
            loadSettings(node, new Attributes(settings.getOrDefault(entry, List.of())), FRAME);
            copies.put(copy.number("ID_JOBENTRY_COPY"), copy.into(node, COPY_COLUMNS));
        }
        Tag hops = flow.add("hops");
        for (Rec hop : own("R_JOB_HOP")) {
            Tag link = hops.add("hop");
            for (String end : List.of("from", "to")) {
                Optional<Tag> copy =
                        Optional.ofNullable(copies.get(hop.number("ID_JOBENTRY_COPY_" + end.toUpperCase(Locale.ROOT))));
                link.set(end, copy.map(node -> node.text("name")).orElse(""))
                        .set(end + "_nr", copy.map(node -> node.text("nr")).orElse("0"));
            }
            hop.into(link, HOP_COLUMNS);
        }
    }

    @Override
    void saveParts(Tag flow, Rec row, Attributes attributes) {
        row.from(flow, COLUMNS)
                .with("JOB_STATUS", orNone(flow.text("job_status")))
                .with("ID_DATABASE_LOG", use(flow.text("job-log-table/connection"), null))
                .with("TABLE_NAME_LOG", flow.text("job-log-table/table"));
        StoredLogTables.saveOld(flow, "logconnection", "logtable", "JOB", attributes);
        Map<String, Long> entries = new HashMap<>();
        Map<String, Long> copies = new HashMap<>();
        for (Tag entry : flow.all("entries/entry")) {
            long type = tables().idOfCode("R_JOBENTRY_TYPE", entry.text("type"));
            long id = entries.computeIfAbsent(entry.text("name"), _ -> {
                long added = insert(
                        "R_JOBENTRY", new Rec().from(entry, ENTRY_COLUMNS).with("ID_JOBENTRY_TYPE", type));
                saveSettings(entry, added, new Attributes(), FRAME, "R_JOBENTRY_ATTRIBUTE");
                return added;
            });
            copies.putIfAbsent(
                    copyName(entry, "name", "nr"),
                    insert(
                            "R_JOBENTRY_COPY",
                            new Rec()
                                    .from(entry, COPY_COLUMNS)
                                    .with("NR", entry.text("nr").isBlank() ? 0 : entry.text("nr"))
                                    .with("ID_JOBENTRY", id)
                                    .with("ID_JOBENTRY_TYPE", type)));
        }
        for (Tag hop : flow.all("hops/hop")) {
            insert(
                    "R_JOB_HOP",
                    new Rec()
                            .from(hop, HOP_COLUMNS)
                            .with("ENABLED", !hop.text("enabled").equalsIgnoreCase("N"))
                            .with("EVALUATION", !hop.text("evaluation").equalsIgnoreCase("N"))
                            .with("ID_JOBENTRY_COPY_FROM", idOf(copyName(hop, "from", "from_nr"), copies))
                            .with("ID_JOBENTRY_COPY_TO", idOf(copyName(hop, "to", "to_nr"), copies)));
        }
    }

    private static String copyName(Tag element, String name, String number) {
        return element.text(name) + "/"
                + (element.text(number).isBlank() ? "0" : element.text(number).strip());
    }

    @Override
    void deleteParts() {
        List.of("R_JOBENTRY_ATTRIBUTE", "R_JOBENTRY_COPY", "R_JOBENTRY").forEach(this::deleteOwn);
    }

    @Override
    List<String> tablesKeptOnSave() {
        return List.of("R_JOB_LOCK");
    }
}
