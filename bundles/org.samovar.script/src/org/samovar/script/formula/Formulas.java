package org.samovar.script.formula;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.RowErrors;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Xml;
import org.samovar.script.Computed;
import org.samovar.script.Functions;
import org.samovar.script.JavaValues;

@Step(
        name = "Formula",
        category = Step.Category.SCRIPTING,
        summary = "Adds fields that spreadsheet formulas compute, such as IF([price] > 9; \"dear\"; \"cheap\").")
public record Formulas(@Xml("formula") List<Computed> fields) implements StepLogic, Scripted {
    @Override
    public Plan bind(StepContext step) {
        Functions<Arguments> library = FormulaFunctions.create();
        return Computed.plan(step, fields, false, "FORMULA001", (text, rows, result) -> {
            Term formula = new FormulaParser(text, "The formula for '" + result.name() + "'", rows, library).parse();
            return (batch, errors) -> evaluate(formula, batch, result, step.conversions(), errors);
        });
    }

    private static Column evaluate(Term formula, Batch batch, Field field, Conversions conversions, RowErrors errors) {
        ColumnBuilder results = ColumnBuilder.of(field.type(), batch.size());
        for (int row = 0; row < batch.size(); row++) {
            Object value = null;
            try {
                value = stored(formula.evaluate(batch, row), field, conversions);
            } catch (NotAvailable _) {
                value = null;
            } catch (SamovarException
                    | ArithmeticException
                    | IllegalArgumentException
                    | IndexOutOfBoundsException
                    | DateTimeException e) {
                errors.add(row, field.name(), e.getMessage());
            }
            results.addValue(value);
        }
        return results.build();
    }

    private static Object stored(Object value, Field field, Conversions conversions) {
        if (value instanceof BigDecimal number
                && (field.type() == ValueType.NUMBER || field.type() == ValueType.INTEGER)) {
            return field.type() == ValueType.NUMBER
                    ? (Object) number.doubleValue()
                    : (Object) number.setScale(0, RoundingMode.DOWN).longValueExact();
        }
        return value instanceof String && field.type() == ValueType.STRING
                ? value
                : JavaValues.converted(value, Field.of(field.name(), field.type()), field.type(), conversions);
    }

    @Override
    public List<String> functions() {
        return FormulaFunctions.create().signatures();
    }

    @Override
    public Schema readable(Schema input, int position) {
        return Computed.readable(input, fields, position, false);
    }

    @Override
    public String reading(Field field) {
        return "[" + (field.name().contains("]") ? '"' + field.name().replace("\"", "\"\"") + '"' : field.name()) + "]";
    }

    @Override
    public void check(Draft draft) {
        draft.input()
                .ifPresent(input -> new FormulaParser(
                                draft.code(),
                                "The formula",
                                readable(input, draft.position()),
                                FormulaFunctions.create())
                        .parse());
    }
}
