package org.samovar.transform.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;

/** One calculation while it is bound: what a formula needs to know, and its operands as terms. */
final class Call {
    static final int A = 0;
    static final int B = 1;
    static final int C = 2;

    private static final int LONGEST_QUOTE = 100;

    private final Calculation calculation;
    private final Field target;
    private final Schema known;
    private final StepContext step;
    private final boolean failIfNoFile;
    private final List<String> names;

    /** The position of each operand that the formula has asked for, and otherwise -1. */
    private final int[] indexes = {-1, -1, -1};

    Call(Calculation calculation, Field target, Schema known, StepContext step, boolean failIfNoFile) {
        this.calculation = calculation;
        this.target = target;
        this.known = known;
        this.step = step;
        this.failIfNoFile = failIfNoFile;
        names = List.of(calculation.fieldA(), calculation.fieldB(), calculation.fieldC());
    }

    Conversions conversions() {
        return step.conversions();
    }

    /** A switch's value, or "". */
    String variable(String name) {
        return Objects.requireNonNullElse(step.variables().get(name), "");
    }

    boolean failIfNoFile() {
        return failIfNoFile;
    }

    Field target() {
        return target;
    }

    Loops loops() {
        return new Loops(this::failure);
    }

    boolean has(int operand) {
        return !names.get(operand).isEmpty();
    }

    /** What the user typed for an operand that the formula needs. */
    String typed(int operand) {
        if (!has(operand)) {
            throw refusal("needs a field " + letter(operand));
        }
        return names.get(operand);
    }

    Field field(int operand) {
        indexes[operand] = known.indexOf(typed(operand));
        return known.field(indexes[operand]).parsed();
    }

    ValueType type(int operand) {
        return field(operand).type();
    }

    /** The type of A, which must be a number. */
    ValueType numericType() {
        if (!type(A).isNumeric()) {
            throw refusal("needs a number, but '" + typed(A) + "' is of type " + type(A));
        }
        return type(A);
    }

    /** The operand in its own type, exactly as it is stored. */
    Term operand(int operand) {
        return new Term(type(operand), (batch, _) -> batch.column(indexes[operand]));
    }

    /** The operand, converted by its own format. A bad value does not count in a row that another null settles. */
    Term operand(int operand, ValueType type) {
        return operand(operand, type, (batch, row) -> !anyIsNull(batch, row));
    }

    /** Tells whether a row's result depends on an operand. */
    @FunctionalInterface
    interface Need {
        boolean at(Batch batch, int row);
    }

    Term operand(int operand, ValueType type, Need need) {
        Converter converter = conversions().converter(field(operand), type);
        return new Term(
                type,
                (batch, _) -> converter.convert(batch.column(indexes[operand]), (row, name, problem) -> {
                    if (need.at(batch, row)) {
                        throw new RowException(row, name, problem);
                    }
                }));
    }

    boolean anyIsNull(Batch batch, int row) {
        for (int index : indexes) {
            if (index >= 0 && batch.stored(index).isNull(row)) {
                return true;
            }
        }
        return false;
    }

    /** The operand as Java spells it, which is what most of Kettle's text functions take rather than its mask. */
    Term javaText(int operand) {
        ValueType type = type(operand);
        return switch (type) {
            case STRING -> operand(operand);
            case INTEGER, NUMBER, BIG_NUMBER, BOOLEAN, DATE ->
                loops().objects(
                                ValueType.STRING,
                                in -> row -> in.columns()[0].value(row, type).toString(),
                                operand(operand));
            default -> operand(operand, ValueType.STRING);
        };
    }

    /** Converts a result to the new field's type, by the calculation's mask and symbols. */
    Term toTarget(Term result) {
        if (result.type() == target.type()) {
            return result;
        }
        Converter converter = converterFrom(result.type());
        return new Term(target.type(), (batch, run) -> converter.convert(result.compute(batch, run)));
    }

    Converter converterFrom(ValueType type) {
        return conversions().converter(target.withType(type).withSize(-1, -1), target.type());
    }

    SamovarException refusal(String problem) {
        return new SamovarException(
                "The calculation '" + calculation.formula() + "' of '" + target.name() + "' " + problem + ".");
    }

    private RowException failure(Batch batch, int row, RuntimeException cause) {
        List<String> values = new ArrayList<>();
        for (int operand = A; operand <= C; operand++) {
            if (indexes[operand] >= 0) {
                ValueType type = known.field(indexes[operand]).type();
                String value = String.valueOf(batch.column(indexes[operand]).value(row, type));
                String quote = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
                values.add(names.get(operand) + " = '" + quote + "'");
            }
        }
        String problem = String.valueOf(cause.getMessage());
        if (cause instanceof ArithmeticException) {
            problem = problem.contains("by zero") ? "the divisor is zero" : "the result is out of range";
        }
        return new RowException(
                row,
                target.name(),
                "'" + calculation.formula() + "' fails for " + String.join(", ", values) + ": " + problem + ".");
    }

    private static char letter(int operand) {
        return (char) ('A' + operand);
    }
}
