package org.samovar.database.catalog;

import java.util.function.BiPredicate;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;

/** The plan of a step that adds the answer to a question about each row. */
final class Existence {
    private Existence() {}

    static Plan plan(
            StepContext step,
            String connection,
            String resultField,
            String errorCode,
            BiPredicate<Database, Row> question) {
        Schema input = step.input();
        Schema output = input.plus(step.conversions().newField(resultField, ValueType.BOOLEAN));
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    new RowSets(run, out, database, errorCode, output)
                            .run((row, outcome) -> outcome.pass(row.plus(
                                    Column.of(ValueType.BOOLEAN, question.test(database, new Row(input, row, 0))))));
                })
                .keepingOrder();
    }
}
