package org.samovar.script.java;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowErrors;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.script.Computed;
import org.samovar.script.JavaValues;

/** A Java expression, compiled into a loop over a batch. The generated class extends this one. */
public abstract class Expression {
    private static final String CLASS = "Compiled";

    static Computed.Evaluator compile(String code, Schema rows, Field result, ClassLoader libraries) {
        String subject = "The expression for '" + result.name() + "'";
        if (code.isBlank()) {
            throw new OnFirstRowException(subject + " is blank.", null);
        }
        int[] used = IntStream.of(rows.positions())
                .filter(i -> JavaValues.isIdentifier(rows.field(i).name())
                        && JavaValues.names(code, rows.field(i).name()))
                .toArray();
        List<String> names = rows.project(used).names();
        StringJoiner parameters = new StringJoiner(", ");
        StringJoiner arguments = new StringJoiner(", ");
        for (int i = 0; i < used.length; i++) {
            Field field = rows.field(used[i]);
            String type = JavaValues.classOf(field.type()).getCanonicalName();
            parameters.add(type + " " + field.name());
            arguments.add(
                    switch (field.type()) {
                        case STRING -> "string(columns[" + i + "], row)";
                        case INTEGER -> "integer(columns[" + i + "], row)";
                        case NUMBER -> "number(columns[" + i + "], row)";
                        default ->
                            "(" + type + ") " + JavaValues.class.getName() + ".read(columns[" + i + "], row, "
                                    + ValueType.class.getName() + "."
                                    + field.type().name() + ")";
                    });
        }
        JavaSource.Body body = new JavaSource.Body(
                "private static Object evaluate(" + parameters + ") throws Exception { return",
                code.replaceFirst(";\\s*\\z", ""),
                "; }"
                        + "protected void fill(" + Column.class.getName() + "[] columns, int from, int to, "
                        + Results.class.getCanonicalName() + " results) throws Exception {"
                        + "for (int row = from; row < to; row++) results.add(evaluate(" + arguments + ")); }");
        Class<?> compiled = JavaSource.compile(subject, CLASS, Expression.class, body, libraries);
        // An instance would run static code, which checking a file must not.
        return (batch, errors) -> instanceOf(compiled).apply(batch, used, names, result, errors);
    }

    private static Expression instanceOf(Class<?> compiled) {
        try {
            return (Expression) compiled.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The compiled expression has no constructor", e);
        }
    }

    /** Takes the values of one batch. */
    public static final class Results {
        private final Field field;
        private final ColumnBuilder values;

        Results(Field field, int size) {
            this.field = field;
            values = ColumnBuilder.of(field.type(), size);
        }

        public void add(Object value) {
            values.addValue(JavaValues.stored(value, field));
        }
    }

    private Column apply(Batch batch, int[] used, List<String> names, Field field, RowErrors errors) {
        Column[] columns =
                IntStream.of(used).mapToObj(i -> batch.column(i, errors)).toArray(Column[]::new);
        Results results = new Results(field, batch.size());
        while (results.values.size() < batch.size()) {
            try {
                fill(columns, results.values.size(), batch.size(), results);
            } catch (Exception e) {
                errors.add(
                        results.values.size(),
                        "",
                        "The expression for '" + field.name() + "' failed. " + describe(e, names));
                results.values.addNull();
            }
        }
        return results.values.build();
    }

    /** Java speaks of a field that is null by its number. */
    private static String describe(Exception failure, List<String> names) {
        String message = JavaSource.describe(failure, CLASS, 1);
        for (int i = 0;
                i < names.size()
                        && failure.getStackTrace().length > 0
                        && failure.getStackTrace()[0].getClassName().equals(CLASS);
                i++) {
            message = message.replace("<parameter" + (i + 1) + ">", names.get(i));
        }
        return message;
    }

    protected abstract void fill(Column[] columns, int from, int to, Results results) throws Exception;

    public static String string(Column column, int row) {
        return ((BytesColumn) column).string(row);
    }

    public static Long integer(Column column, int row) {
        return column.isNull(row) ? null : Long.valueOf(((LongColumn) column).get(row));
    }

    public static Double number(Column column, int row) {
        return column.isNull(row) ? null : Double.valueOf(((DoubleColumn) column).get(row));
    }
}
