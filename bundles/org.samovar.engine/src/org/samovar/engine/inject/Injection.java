package org.samovar.engine.inject;

import java.util.List;

/**
 * Values for one key of one step of a template.
 *
 * @param origin where they come from, in the words of a message
 * @param values one for each row of the source; a constant has one
 */
public record Injection(String step, String key, String origin, List<Value> values, boolean isConstant) {
    /**
     * @param held of the class that its {@code ValueType} names, or null
     * @param printed as its field's mask prints it
     */
    public record Value(Object held, String printed) {
        public static Value of(String text) {
            return new Value(text, text == null ? "" : text);
        }
    }

    public static Injection constant(String step, String key, String text) {
        return new Injection(step, key, "the constant", List.of(Value.of(text.isEmpty() ? null : text)), true);
    }
}
