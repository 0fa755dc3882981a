package org.samovar.script;

import java.util.List;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.RowErrors;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Replacing;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

/** A field whose values come from an expression or formula. */
public record Computed(
        @Xml("field_name") @Refers(Refers.To.NEW_FIELD) @Label("Name")
        String name,

        @Xml("formula_string") @Shown(Shown.As.EXPRESSION) String expression,
        @Xml("value_type") @Initial("String") @Label("Type") ValueType type,

        @Xml("replace_field")
        @Refers(value = Refers.To.INPUT_FIELD, overwritten = true)
        @Help("Blank to add a field.")
        @Label("In place of")
        @Replacing
        String replaced,

        @Xml("value_length") @Lenient @Default("-1") int length,
        @Xml("value_precision") @Lenient @Default("-1") int precision) {
    /** Computes a batch's values. Several threads call it at once. */
    @FunctionalInterface
    public interface Evaluator {
        Column evaluate(Batch batch, RowErrors errors);
    }

    /** Prepares an expression for rows of a layout. */
    @FunctionalInterface
    public interface Compiler {
        Evaluator compile(String expression, Schema rows, Field result);
    }

    /** Each expression sees the results of those before it. A replaced field takes the declared type, or keeps its own. */
    public static Plan plan(
            StepContext step, List<Computed> fields, boolean retypes, String errorCode, Compiler compiler) {
        Schema rows = step.input();
        int[] targets = new int[fields.size()];
        Evaluator[] evaluators = new Evaluator[targets.length];
        for (int i = 0; i < targets.length; i++) {
            Computed each = fields.get(i);
            if (each.name.isEmpty() && each.replaced.isEmpty()) {
                throw new OnFirstRowException("The field for " + each.expression + " has no name.", null);
            }
            targets[i] = each.replaced.isEmpty() ? rows.size() : step.input().indexOf(each.replaced);
            Field old = each.replaced.isEmpty() ? null : rows.field(targets[i]).parsed();
            Field result = (old != null && (!retypes || old.type() == each.type)
                            ? old
                            : step.conversions().newField(old == null ? each.name : old.name(), each.type))
                    .withSize(each.length, each.precision);
            evaluators[i] = compiler.compile(each.expression, rows, result);
            rows = old == null ? rows.plus(result) : rows.with(targets[i], result);
        }
        return Plan.perRow(rows, (batch, out) -> {
            Rejects rejects = new Rejects(errorCode);
            Batch result = batch;
            for (int i = 0; i < targets.length; i++) {
                Column values = evaluators[i].evaluate(result, rejects);
                result = targets[i] == result.width() ? result.plus(values) : result.with(targets[i], values);
            }
            out.emit(batch, result, rejects);
        });
    }

    /** The names and types that the expression at a position sees, as {@link #plan} lays them out. */
    public static Schema readable(Schema input, List<Computed> fields, int position, boolean retypes) {
        Schema rows = input;
        for (Computed each : fields.subList(0, Math.min(position, fields.size()))) {
            int replaced = input.find(each.replaced);
            if (each.replaced.isEmpty()) {
                rows = rows.plus(Field.of(each.name, each.type));
            } else if (replaced >= 0 && retypes) {
                rows = rows.with(replaced, Field.of(rows.field(replaced).name(), each.type));
            }
        }
        return rows;
    }
}
