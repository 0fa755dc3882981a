package org.samovar.repository.mapping;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** The partition schemas of a repository, which its transformations share by name. */
final class StoredPartitionSchemas {
    private static final String PATH = "info/partitionschemas/partitionschema";
    private static final String KEY = "ID_PARTITION_SCHEMA";
    private static final List<String> COLUMNS =
            List.of("NAME", "name", "DYNAMIC_DEFINITION", "dynamic", "PARTITIONS_PER_SLAVE", "partitions_per_slave");

    private StoredPartitionSchemas() {}

    static void loadUsed(Tables tables, Tag flow) {
        for (Rec row : usesAny(flow) ? tables.all("R_PARTITION_SCHEMA") : List.<Rec>of()) {
            if (uses(flow, row.text("NAME"))) {
                Tag schema = row.into(flow.add(PATH), COLUMNS);
                tables.where("R_PARTITION", KEY, row.number(KEY))
                        .forEach(part -> schema.add("partition").set("id", part.text("PARTITION_ID")));
            }
        }
    }

    static void saveUsed(Tables tables, Tag flow) {
        for (Tag schema : flow.all(PATH).stream()
                .filter(each -> uses(flow, each.text("name")))
                .toList()) {
            Rec row = new Rec().from(schema, COLUMNS);
            for (Rec old : tables.where("R_PARTITION_SCHEMA", "NAME", schema.text("name"))) {
                tables.delete("R_PARTITION", KEY, old.number(KEY));
                tables.delete("R_PARTITION_SCHEMA", KEY, old.number(KEY));
                row.with(KEY, old.number(KEY));
            }
            long id = tables.insert("R_PARTITION_SCHEMA", row);
            schema.all("partition")
                    .forEach(part -> tables.insert(
                            "R_PARTITION", new Rec().with(KEY, id).with("PARTITION_ID", part.text("id"))));
        }
    }

    private static boolean usesAny(Tag flow) {
        return names(flow).findAny().isPresent();
    }

    private static boolean uses(Tag flow, String schema) {
        return names(flow).anyMatch(schema::equalsIgnoreCase);
    }

    private static Stream<String> names(Tag flow) {
        return flow.all("step").stream()
                .map(step -> step.text("partitioning/schema_name"))
                .filter(name -> !name.isEmpty());
    }
}
