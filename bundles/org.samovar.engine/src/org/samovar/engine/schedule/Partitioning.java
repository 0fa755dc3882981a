package org.samovar.engine.schedule;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;
import org.samovar.model.Step;
import org.samovar.model.Transformation;

/**
 * How rows are shared among the copies of a partitioned step, as Kettle does on one machine.
 *
 * @param field blank if every copy gets every row
 */
public record Partitioning(List<String> ids, String field) {
    /** Empty if the step is not partitioned. Refuses any way of sharing rows that is not supported. */
    public static Optional<Partitioning> of(Step step, Transformation model) {
        if (!step.getCustomDistribution().isEmpty() && !"LoadBalance".equals(step.getCustomDistribution())) {
            throw new SetupException("The row distribution " + step.getCustomDistribution() + " is not supported.");
        }
        String method = step.getPartitioningMethod();
        if (method.isEmpty() || method.equalsIgnoreCase("none")) {
            return Optional.empty();
        }
        boolean mirrors = method.equalsIgnoreCase("Mirror");
        if (!mirrors && !method.equalsIgnoreCase("ModPartitioner") && !method.equalsIgnoreCase("Mod")) {
            throw new SetupException("Partitioning by " + method + " is not supported.");
        }
        List<String> ids = model.getPartitionSchemas().stream()
                .filter(schema -> schema.getName().equalsIgnoreCase(step.getPartitionSchema()))
                .limit(1)
                .flatMap(schema -> schema.getPartitions().stream())
                .map(org.samovar.model.Partition::getId)
                .toList();
        if (ids.isEmpty()) {
            throw new SetupException("Its partition schema '" + step.getPartitionSchema()
                    + "' is not in the file, or lists no partitions.");
        }
        if (!mirrors && step.getPartitionField().isEmpty()) {
            throw new SetupException("No field is chosen to partition its rows by.");
        }
        return Optional.of(new Partitioning(ids, mirrors ? "" : step.getPartitionField()));
    }

    void describe(int copy, Variables variables) {
        variables.set("Internal.Step.Partition.ID", ids.get(copy));
        variables.set("Internal.Step.Partition.Number", String.format(Locale.ROOT, "%03d", copy));
    }

    /** The links lead to the copies in their order. Returns the rows sent. */
    long send(Schema schema, Batch batch, List<Link> links) {
        if (field.isEmpty()) {
            links.forEach(link -> link.put(batch));
            return (long) batch.size() * links.size();
        }
        int index = schema.indexOf(field);
        ValueType type = schema.field(index).type();
        Column values = batch.column(index);
        int[][] rows = new int[links.size()][batch.size()];
        int[] counts = new int[links.size()];
        for (int row = 0; row < batch.size(); row++) {
            int copy = (int) Math.abs(hash(values.value(row, type), type) % links.size());
            rows[copy][counts[copy]++] = row;
        }
        for (int copy = 0; copy < counts.length; copy++) {
            if (counts[copy] > 0) {
                links.get(copy).put(batch.select(rows[copy], counts[copy]));
            }
        }
        return batch.size();
    }

    /** Kettle's numbers, so that each row reaches the same partition, and file, as there. */
    private static long hash(Object value, ValueType type) {
        if (value == null) {
            return switch (type) {
                case BOOLEAN -> 1;
                case DATE -> 2;
                case NUMBER -> 4;
                case STRING -> 8;
                case INTEGER -> 16;
                case BIG_NUMBER -> 32;
                case BINARY -> 64;
                case TIMESTAMP -> 128;
                default -> 0;
            };
        }

        return value instanceof Long number
                ? number
                : value instanceof byte[] bytes ? Arrays.hashCode(bytes) : value.hashCode();
    }
}
