package org.samovar.database.script;

import java.sql.CallableStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.OneRow;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Effects;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Call DB procedure",
        category = Step.Category.DATABASE,
        summary = "Calls a stored procedure or function for each row, or once if it has no input.")
@Stored({"result/*=result_*", "lookup/arg/*=arg_*"})
public record CallProcedure(
        @Refers(Refers.To.CONNECTION) String connection,
        @Expand @Required String procedure,
        @Default("Y") @Label("Commit each call") boolean autoCommit,

        @Xml("result/name") @Refers(Refers.To.NEW_FIELD) @Label("Field for a function's result")
        String resultField,

        @Xml("result/type") @Lenient @Initial("Number") ValueType resultType,
        @Xml("lookup/arg") List<Argument> arguments)
        implements DatabaseStep {
    /** An OUT argument is a new field; an INOUT argument replaces its field. */
    public record Argument(
            @Refers(value = Refers.To.INPUT_FIELD, unless = "direction=OUT")
            String name,

            Direction direction,
            @Lenient ValueType type) {}

    /** Which way a value goes. */
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        List<Slot> slots = new ArrayList<>();
        Schema output = input;
        if (!resultField.isEmpty()) {
            output = output.plus(step.conversions().newField(resultField, resultType));
            slots.add(new Slot(-1, output.field(output.size() - 1)));
        }
        for (Argument argument : arguments) {
            int source = argument.direction == Direction.OUT ? -1 : input.indexOf(argument.name);
            Field returned = source < 0
                    ? step.conversions().newField(argument.name, argument.type)
                    : input.field(source).parsed();
            slots.add(new Slot(source, argument.direction == Direction.IN ? null : returned));
            output = source < 0
                    ? output.plus(returned)
                    : argument.direction == Direction.INOUT ? output.with(source, returned) : output;
        }
        Schema layout = output;
        String sql = "{" + (resultField.isEmpty() ? "" : "? = ") + "call " + procedure
                + (arguments.isEmpty() ? "" : "(" + String.join(", ", Collections.nCopies(arguments.size(), "?")) + ")")
                + "}";
        return Plan.pulling(layout, (run, out) -> {
                    Database database = run.database(connection);
                    RowSets rows = new RowSets(run, out, database, "DBP001", layout)
                            .reading(run.hasInput() ? run.mainInput() : new OneRow());
                    (autoCommit ? rows : rows.committingEvery(RowSets.AT_END))
                            .run((row, outcome) ->
                                    outcome.pass(database.call(_ -> call(database, sql, slots, input, row))));
                })
                .keepingOrder();
    }

    /** One question mark: the input field that fills it, or -1, and the field that it gives, or null. */
    private record Slot(int source, Field returned) {}

    private static Batch call(Database database, String sql, List<Slot> slots, Schema input, Batch row)
            throws SQLException {
        CallableStatement statement = database.callable(sql);
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (slot.source >= 0) {
                Parameters.bind(
                        statement,
                        i + 1,
                        Parameters.of(database, input, row, 0, slot.source).get(0));
            }
            if (slot.returned != null) {
                statement.registerOutParameter(i + 1, Parameters.sqlType(slot.returned, true));
            }
        }
        boolean hasRows = statement.execute();
        Batch result = row;
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (slot.returned != null) {
                Object value = value(statement, i + 1, slot.returned.type());
                Column column = Column.constant(slot.returned.type(), statement.wasNull() ? null : value, 1);
                result = slot.source < 0 ? result.plus(column) : result.with(slot.source, column);
            }
        }
        Effects.of(sql, statement, hasRows);
        return result;
    }

    private static Object value(CallableStatement statement, int position, ValueType type) throws SQLException {
        return switch (type) {
            case INTEGER -> statement.getLong(position);
            case NUMBER -> statement.getDouble(position);
            case BIG_NUMBER -> statement.getBigDecimal(position);
            case BOOLEAN -> statement.getBoolean(position);
            case BINARY -> statement.getBytes(position);
            case DATE -> statement.getTimestamp(position);
            case TIMESTAMP ->
                Optional.ofNullable(statement.getTimestamp(position))
                        .map(Timestamp::toInstant)
                        .orElse(null);
            default -> statement.getString(position);
        };
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofSql(TableUse.Kind.CHANGES, "");
    }
}
