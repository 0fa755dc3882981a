package org.samovar.core.variable;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A scope of variables. What it does not set itself, it takes from its parent. Threads may share it. */
public final class Variables {
    private final Variables parent;
    private final Map<String, String> values;

    public Variables(Map<String, String> values) {
        this(null, values);
    }

    private Variables(Variables parent, Map<String, String> values) {
        this.parent = parent;
        this.values = new ConcurrentHashMap<>(values);
    }

    public Variables child() {
        return new Variables(this, Map.of());
    }

    /** The value, or null. */
    public String get(String name) {
        String value = values.get(name);
        return value == null && parent != null ? parent.get(name) : value;
    }

    /** Whether a switch such as KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO is Y. */
    public boolean isOn(String name) {
        return "Y".equalsIgnoreCase(get(name));
    }

    /** Null removes the variable from this scope. */
    public void set(String name, String value) {
        values.compute(name, (_, _) -> value);
    }

    /**
     * Replaces {@code %%NAME%%}, then {@code ${NAME}}, then {@code $[hex]}. A value may hold references in turn. What is
     * unknown stays as it is.
     */
    public String expand(String text) {
        if (text.indexOf('$') < 0 && !text.contains("%%")) {
            return text;
        }
        return new Expansion(this).of(text);
    }

    public Map<String, String> all() {
        Map<String, String> all = parent == null ? new HashMap<>() : parent.all();
        all.putAll(values);
        return all;
    }
}
