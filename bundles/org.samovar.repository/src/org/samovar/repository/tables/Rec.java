package org.samovar.repository.tables;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.samovar.model.xml.Tag;

/** A row of a repository table, as texts by column. A flag is Y or N, and a null is absent. */
public final class Rec {
    private final Map<String, String> values = new HashMap<>();

    /** Blank for a null. */
    public String text(String column) {
        return values.getOrDefault(column, "");
    }

    public Optional<String> find(String column) {
        return Optional.ofNullable(values.get(column));
    }

    /** 0 for a null. */
    public long number(String column) {
        return text(column).isEmpty() ? 0 : new BigDecimal(text(column)).longValue();
    }

    /** Null gives a null, and so does blank text. Returns this row. */
    public Rec with(String column, Object value) {
        String text = value instanceof Boolean flag ? flag ? "Y" : "N" : Objects.toString(value, "");
        return text.isEmpty() ? without(column) : exactly(column, text);
    }

    /** Keeps blank text apart from a null, where the database does. */
    public Rec exactly(String column, String text) {
        values.put(column, text);
        return this;
    }

    /** Takes columns from the texts of an element. The pairs are a column, then its path. */
    public Rec from(Tag element, List<String> pairs) {
        for (int i = 0; i < pairs.size(); i += 2) {
            with(pairs.get(i), element.text(pairs.get(i + 1)));
        }
        return this;
    }

    /** The reverse of {@link #from}. Returns the element. */
    public Tag into(Tag element, List<String> pairs) {
        for (int i = 0; i < pairs.size(); i += 2) {
            element.set(pairs.get(i + 1), text(pairs.get(i)));
        }
        return element;
    }

    private Rec without(String column) {
        values.remove(column);
        return this;
    }
}
