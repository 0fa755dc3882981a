package org.samovar.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;

/**
 * What is known of a transformation or job without running it. Steps and entries go by their names.
 *
 * @param children the files that steps or entries would run
 */
public record Inspection(
        Map<String, Fields> fields,
        Map<String, Location> children,
        Map<String, String> variables,
        List<String> sharedConnections,
        List<Finding> findings) {
    public static final Inspection NONE = new Inspection(Map.of(), Map.of(), Map.of(), List.of(), List.of());

    /**
     * The fields around a step.
     *
     * @param info those of each step that it reads apart from its main input
     * @param certain false if these are a best guess, since an earlier step has a mistake or learns its fields as it runs
     */
    public record Fields(Schema input, Map<String, Schema> info, Schema output, boolean certain) {
        public static final Fields UNKNOWN = new Fields(Schema.EMPTY, Map.of(), Schema.EMPTY, false);
    }

    /**
     * Something wrong, or likely to be.
     *
     * @param node blank if it concerns the whole file
     */
    public record Finding(String node, boolean isError, String message, Optional<Remedy> remedy) {
        public Finding(String node, boolean isError, String message) {
            this(node, isError, message, Optional.empty());
        }
    }

    public Fields fieldsOf(String step) {
        return fields.getOrDefault(step, Fields.UNKNOWN);
    }
}
