package org.samovar.repository.mapping;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** One condition with all its parts, in the tables R_CONDITION and R_VALUE. */
final class StoredConditions {
    private static final List<String> COLUMNS = List.of(
            "NEGATED",
            "negated",
            "OPERATOR",
            "operator",
            "LEFT_NAME",
            "leftvalue",
            "CONDITION_FUNCTION",
            "function",
            "RIGHT_NAME",
            "rightvalue");
    private static final List<String> VALUE_COLUMNS =
            List.of("NAME", "name", "VALUE_TYPE", "type", "VALUE_STR", "text", "IS_NULL", "isnull");

    /** Kettle has no columns for these tags of a constant, and forgets them. They go into the step's attributes. */
    private static final List<String> MORE = List.of("mask", "length", "precision");

    private final Tables tables;
    private final Attributes more;
    private int constants;

    StoredConditions(Tables tables, Attributes more) {
        this.tables = tables;
        this.more = more;
    }

    /** The parent is null for the whole condition. */
    long save(Tag condition, Long parent) {
        Rec row = new Rec().from(condition, COLUMNS).with("ID_CONDITION_PARENT", parent);
        for (Tag value : condition.all("value")) {
            row.with("ID_VALUE_RIGHT", tables.insert("R_VALUE", new Rec().from(value, VALUE_COLUMNS)));
            MORE.forEach(tag -> value.find(tag).ifPresent(text -> more.put("condition_" + tag, constants, text)));
            constants++;
        }
        long id = tables.insert("R_CONDITION", row);
        condition.all("conditions/condition").forEach(part -> save(part, id));
        return id;
    }

    void load(long id, Tag condition) {
        load(
                tables.byId("R_CONDITION", id)
                        .orElseThrow(
                                () -> new SamovarException("The condition " + id + " is missing from R_CONDITION.")),
                condition);
    }

    private void load(Rec row, Tag condition) {
        row.into(condition, COLUMNS).set("operator", row.text("OPERATOR").strip());
        tables.byId("R_VALUE", row.number("ID_VALUE_RIGHT")).ifPresent(constant -> {
            Tag value = constant.into(condition.add("value"), VALUE_COLUMNS);
            MORE.forEach(tag ->
                    more.take("condition_" + tag, constants).ifPresent(kept -> value.set(tag, Attributes.text(kept))));
            constants++;
        });
        tables.where("R_CONDITION", "ID_CONDITION_PARENT", row.number("ID_CONDITION"))
                .forEach(part -> load(part, condition.add("conditions/condition")));
    }

    static void delete(Tables tables, long id) {
        tables.where("R_CONDITION", "ID_CONDITION_PARENT", id)
                .forEach(part -> delete(tables, part.number("ID_CONDITION")));
        tables.byId("R_CONDITION", id)
                .ifPresent(row -> tables.delete("R_VALUE", "ID_VALUE", row.number("ID_VALUE_RIGHT")));
        tables.delete("R_CONDITION", "ID_CONDITION", id);
    }
}
