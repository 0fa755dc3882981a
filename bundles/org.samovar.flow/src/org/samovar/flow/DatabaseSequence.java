package org.samovar.flow;

import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Sequences;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;

/** Add sequence, with the numbers of a database's sequence. */
record DatabaseSequence(String field, String connection, String schema, String sequence) implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input().plus(step.conversions().newField(field, ValueType.INTEGER));
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    for (Batch batch = run.mainInput().next();
                            batch != null;
                            batch = run.mainInput().next()) {
                        out.emit(batch.plus(new LongColumn(
                                Sequences.next(database, schema, sequence, batch.size()), null, batch.size())));
                    }
                })
                .keepingOrder();
    }
}
