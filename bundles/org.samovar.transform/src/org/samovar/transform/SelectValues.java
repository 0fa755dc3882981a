package org.samovar.transform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Its three lists apply in turn, each to the result of the one before. */
@Step(
        name = "Select values",
        category = Step.Category.TRANSFORM,
        summary = "Selects, renames and removes fields, and changes their types and formats.")
@Stored({
    "fields/field/*=field_*",
    "fields/meta/*=meta_*",
    "fields/meta/lenient_string_to_number=lenient_string_to_number",
    "fields/meta/decimal_symbol=meta_edecimal_symbol",
    "fields/remove/name=remove_name"
})
public record SelectValues(
        @Xml("fields/field") @Label("Select and alter") List<Selection> selections,

        @Xml("fields/select_unspecified") @Label("Include unspecified fields, ordered by name")
        boolean selectRest,

        @Xml("fields/remove") @Label("Remove") List<Removal> removals,
        @Xml("fields/meta") @Label("Meta-data") List<FieldChange> changes)
        implements StepLogic {

    private static final String TYPE_DEFAULTS = "KETTLE_COMPATIBILITY_SELECT_VALUES_TYPE_CHANGE_USES_TYPE_DEFAULTS";

    /** A length or precision of -2 leaves the field's own. */
    public record Selection(
            @Refers(Refers.To.INPUT_FIELD) String name,

            @Refers(value = Refers.To.NEW_FIELD, renames = "name") @Help("Blank to keep the name.")
            String rename,

            @Default("-2") int length,
            @Default("-2") int precision) {}

    public record Removal(
            @Refers(value = Refers.To.INPUT_FIELD, afterRenames = true)
            String name) {}

    private record Conversion(int index, String name, Converter converter) {}

    /** The fields so far, and where each stands in the input. */
    private record Layout(List<Field> fields, List<Integer> sources) {}

    @Override
    public Plan bind(StepContext step) {
        if (selections.isEmpty() && removals.isEmpty() && changes.isEmpty()) {
            throw new SetupException("The step lists no field to select, remove or change.");
        }
        String repeated = repeatedName();
        if (repeated != null) {
            return Plan.perRow(step.input(), (_, _) -> {
                throw new SamovarException("The field '" + repeated + "' stands twice in one of the step's lists.");
            });
        }
        Layout layout = select(step.input());
        for (Removal removal : removals) {
            int index = new Schema(layout.fields).indexOf(removal.name);
            layout.fields.remove(index);
            layout.sources.remove(index);
        }
        int[] sources = new int[layout.sources.size()];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = layout.sources.get(i);
        }
        return change(step, new Schema(layout.fields), sources);
    }

    private Layout select(Schema input) {
        List<Field> fields = new ArrayList<>();
        List<Integer> sources = new ArrayList<>();
        for (Selection selection : selections) {
            int source = input.indexOf(selection.name);
            sources.add(source);
            fields.add(FieldChange.alter(input.field(source), selection.rename, selection.length, selection.precision));
        }
        List<Integer> rest = new ArrayList<>();
        for (int i = 0; i < input.size() && (selectRest || selections.isEmpty()); i++) {
            if (!sources.contains(i)) {
                rest.add(i);
            }
        }
        if (selectRest && !selections.isEmpty()) {
            rest.sort(Comparator.comparing(index -> input.field(index).name()));
        }
        for (int source : rest) {
            sources.add(source);
            fields.add(input.field(source));
        }
        return new Layout(new ArrayList<>(Schema.EMPTY.plus(fields).fields()), sources);
    }

    private Plan change(StepContext step, Schema selected, int[] sources) {
        Schema output = selected;
        List<Conversion> conversions = new ArrayList<>();
        for (FieldChange change : changes) {
            int index = selected.indexOf(change.name());
            Field from = output.field(index);
            Field to = change.apply(from, step.conversions(), step.variables().isOn(TYPE_DEFAULTS));
            output = output.withUnique(index, to);
            String name = output.field(index).name();
            if (to.type() != from.type()) {
                Field source = change.reformat(from.parsed()).withName(name);
                conversions.add(new Conversion(index, name, step.conversions().converter(source, to.type())));
            } else if (from.isLazy() && !to.isLazy()) {
                conversions.add(new Conversion(index, name, (values, _) -> values));
            }
        }
        return Plan.perRow(output, (batch, out) -> {
            Rejects rejects = new Rejects("SELECT001");
            Batch rows = batch.project(sources);
            for (Conversion conversion : conversions) {
                Column values =
                        rows.column(conversion.index, (row, _, problem) -> rejects.add(row, conversion.name, problem));
                rows = rows.with(conversion.index, conversion.converter.convert(values, rejects));
            }
            if (!rejects.isEmpty()) {
                out.reject(batch, rejects);
            }
            out.emit(rejects.removeFrom(rows));
        });
    }

    /** As in Kettle, a name that repeats in one list fails the run only once a row arrives. */
    private String repeatedName() {
        Set<String> selected = new HashSet<>();
        for (Selection selection : selections) {
            String name = selection.rename.isEmpty() ? selection.name : selection.rename;
            if (!selected.add(name)) {
                return name;
            }
        }
        Set<String> removed = new HashSet<>();
        for (Removal removal : removals) {
            if (!removed.add(removal.name)) {
                return removal.name;
            }
        }
        Set<String> changed = new HashSet<>();
        for (FieldChange change : changes) {
            if (!changed.add(change.name())) {
                return change.name();
            }
        }
        return null;
    }
}
