package org.samovar.transform.lookup;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Adds fields from the last row of another step that has the same key. */
@Step(
        name = "Stream lookup",
        category = Step.Category.LOOKUP,
        summary = "Adds fields from the row of another step that has the same key.")
@Stored({"lookup/key/*=lookup_key_*", "lookup/value/*=return_value_*", "from=lookup_from_step"})
public record StreamLookup(
        @Xml("from") @Refers(Refers.To.INFO_STEP) @Help("All its rows are read before the first look-up.")
        String lookupStep,

        @Xml("lookup/key") List<Key> keys,
        @Xml("lookup/value") List<Value> values)
        implements StepLogic {

    /** A field of the main input, and the one in the lookup step that must equal it. */
    public record Key(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Xml("field") @Refers(Refers.To.INFO_FIELD) String lookupField) {}

    /** A field to fetch, and what it is for a row without a match. */
    public record Value(
            @Refers(Refers.To.INFO_FIELD) String name,

            @Refers(value = Refers.To.NEW_FIELD, renames = "name")
            String rename,

            @Xml("default") @Label("Default") String defaultText,
            @Xml("type") @Lenient ValueType defaultType) {}

    @Override
    public Plan bind(StepContext step) {
        Schema lookup = step.input(lookupStep);
        LookupKeys matching = new LookupKeys(
                step.input(),
                step.input().indexesOf(keys.stream().map(Key::name).toList()),
                lookup,
                lookup.indexesOf(keys.stream().map(Key::lookupField).toList()),
                step.conversions());
        int[] fetched = lookup.indexesOf(values.stream().map(Value::name).toList());
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < fetched.length; i++) {
            Value value = values.get(i);
            Field field = lookup.field(fetched[i]).withName(value.rename().isEmpty() ? value.name() : value.rename());
            fields.add(value.defaultText().isEmpty() && field.type() != ValueType.BOOLEAN ? field : field.parsed());
        }
        Schema added = Schema.EMPTY.plus(fields);
        return Plan.partwise(step.input().plus(fields), run -> {
            Batch defaults = Defaults.row(values, added, run);
            return Lookup.load(run.infoInput(lookupStep), matching, fetched, added, defaults, run);
        });
    }
}
