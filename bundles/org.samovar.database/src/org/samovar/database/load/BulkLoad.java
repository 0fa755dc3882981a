package org.samovar.database.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepRun;

/** What the two bulk loaders share: all rows go into one table, through the same checked path as in Table output. */
final class BulkLoad {
    private final Schema input;
    private final List<String> columns = new ArrayList<>();
    private final List<Integer> positions = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    BulkLoad(Schema input) {
        this.input = input;
    }

    /** A blank field is that of the column's name. A day is stored without its time. */
    void map(String column, String field, boolean dayOnly) {
        int position = input.indexOf(field.isEmpty() ? column : field);
        Field source = input.field(position).parsed();
        columns.add(column);
        positions.add(position);
        // A loader does not round a Number to its precision.
        fields.add(
                dayOnly && source.type().isTemporal()
                        ? source.withType(ValueType.DATE).withSize(-1, 1)
                        : source.withSize(source.length(), -1));
    }

    Plan plan(String connection, String schema, String table, int commitSize, UnaryOperator<Insertion> options) {
        if (columns.isEmpty()) {
            throw new SetupException("No field is listed.");
        }
        return Plan.pulling(input, (run, out) -> {
                    Database database = run.database(connection);
                    Insertion work = new Insertion(
                            run, database, schema, columns, new Schema(fields), rows -> values(rows, run));
                    new RowSets(run, out, database, "BULK001", input)
                            .committingEvery(commitSize > 0 ? commitSize : RowSets.AT_END)
                            .run(options.apply(work.into(table, false)));
                })
                .keepingOrder();
    }

    List<String> ddl(Table table) {
        List<Field> named = IntStream.range(0, columns.size())
                .mapToObj(i -> input.field(positions.get(i)).withName(columns.get(i)))
                .toList();
        return Ddl.toFit(table, named, Ddl.Key.NONE, List.of());
    }

    private Batch values(Batch rows, StepRun run) {
        Batch values = Batch.of(rows.size());
        for (int i = 0; i < fields.size(); i++) {
            Field source = input.field(positions.get(i)).parsed();
            Column column = rows.column(positions.get(i));
            values = values.plus(
                    source.type() == fields.get(i).type()
                            ? column
                            : run.conversions()
                                    .converter(source, ValueType.DATE)
                                    .convert(column));
        }
        return values;
    }
}
