package org.samovar.database.catalog;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.engine.step.StepRun;

/** Compares two tables by key. It sorts them itself, since two servers need not agree on an order. */
final class Comparison {
    private final StepRun run;
    private final Consumer<Difference> differences;
    private Schema fields;
    private int keyCount;

    /** One difference, with Kettle's code for its kind. Any of the others but the text may be null. */
    record Difference(
            String code, String text, String column, String key, String referenceValue, String comparedValue) {}

    Comparison(StepRun run, Consumer<Difference> differences) {
        this.run = run;
        this.differences = differences;
    }

    /** The numbers of all differences, of each table's rows, and of missing, differing and extra rows. */
    Long[] of(Table reference, Table compared, List<String> keys, List<String> excluded) {
        List<String> ours = columns(reference, keys, excluded);
        List<String> theirs = columns(compared, keys, excluded);
        Optional<Difference> obstacle = obstacle(reference, compared, keys, ours.size() == theirs.size());
        if (obstacle.isPresent()) {
            differences.accept(obstacle.get());
            run.log().warn(obstacle.get().text);
            return new Long[] {1L, null, null, null, null, null};
        }
        keyCount = keys.size();

        boolean sameNames = ours.stream().allMatch(name -> compared.find(name).isPresent());
        List<String> partners = sameNames ? ours : theirs;
        fields = new Schema(IntStream.range(0, ours.size())
                .mapToObj(i -> common(
                        reference.column(ours.get(i)).field(),
                        compared.column(partners.get(i)).field()))
                .toList());
        return merge(new Side(reference, ours), new Side(compared, partners));
    }

    /** A type that loses nothing of either column. */
    private static Field common(Field a, Field b) {
        if (a.type() == b.type()) {
            return a;
        }
        boolean numbers = a.type().isNumeric() && b.type().isNumeric();
        boolean times = a.type().isTemporal() && b.type().isTemporal();
        return Field.of(a.name(), numbers ? ValueType.BIG_NUMBER : times ? ValueType.TIMESTAMP : ValueType.STRING);
    }

    private static Optional<Difference> obstacle(
            Table reference, Table compared, List<String> keys, boolean equallyWide) {
        Function<Table, Optional<String>> lacking = table -> keys.stream()
                .filter(key -> table.find(key).isEmpty())
                .findFirst()
                .map(key -> table + " has no key column " + key + ".");
        BiFunction<String, String, Difference> general =
                (code, text) -> new Difference(code, text, null, null, null, null);
        if (keys.isEmpty() || !equallyWide) {
            return Optional.of(
                    keys.isEmpty()
                            ? general.apply("TAC007", "No key is named for " + reference + ".")
                            : general.apply(
                                    "TAC001", reference + " and " + compared + " have different numbers of columns."));
        }
        return lacking.apply(reference)
                .map(text -> general.apply("TAC002", text))
                .or(() -> lacking.apply(compared).map(text -> general.apply("TAC003", text)));
    }

    private static List<String> columns(Table table, List<String> keys, List<String> excluded) {
        Predicate<String> taken =
                name -> Stream.concat(keys.stream(), excluded.stream()).anyMatch(name::equalsIgnoreCase);
        return Stream.concat(
                        keys.stream(),
                        table.columns().stream().map(TableColumn::name).filter(taken.negate()))
                .toList();
    }

    private Long[] merge(Side reference, Side compared) {
        long missing = 0;
        long differing = 0;
        long extra = 0;
        while (reference.batch != null || compared.batch != null) {
            int order = reference.batch == null
                    ? 1
                    : compared.batch == null
                            ? -1
                            : Keys.compare(reference.keys, reference.row, compared.keys, compared.row);
            if (order < 0) {
                missing++;
                differences.accept(new Difference(
                        "TAC005", "The row is missing in " + compared.table + ".", null, reference.key(), null, null));
            } else if (order > 0) {
                extra++;
                differences.accept(new Difference(
                        "TAC004", "The row is missing in " + reference.table + ".", null, compared.key(), null, null));
            } else {
                differing += differs(reference, compared) ? 1 : 0;
            }
            if (order <= 0) {
                reference.advance();
            }
            if (order >= 0) {
                compared.advance();
            }
        }
        return new Long[] {missing + differing + extra, reference.count, compared.count, missing, differing, extra};
    }

    private boolean differs(Side reference, Side compared) {
        boolean any = false;
        for (int i = keyCount; i < fields.size(); i++) {
            if (Keys.compare(reference.values[i], reference.row, compared.values[i], compared.row) != 0) {
                any = true;
                differences.accept(new Difference(
                        "TAC006",
                        "The values differ.",
                        fields.field(i).name(),
                        reference.key(),
                        reference.shown(i),
                        compared.shown(i)));
            }
        }
        return any;
    }

    /** One table's rows in the order of their keys. */
    private final class Side {
        private final Table table;
        private final Keys encoder =
                new Keys(fields, IntStream.range(0, keyCount).toArray(), run.conversions());
        private final RowBuffer sorted = new RowBuffer(run.workspace(), fields);
        private Batch batch;
        private BytesColumn keys;
        private BytesColumn[] values;
        private int row;
        private long count;

        Side(Table table, List<String> columns) {
            this.table = table;
            Sorter sorter = new Sorter(run.workspace(), fields, encoder);
            int size = run.workspace().tuning().batchRows();
            synchronized (table.database()) {
                try (Cursor cursor =
                        table.database().stream("SELECT " + table.quote(columns) + " FROM " + table, List.of(), 0)) {
                    for (Batch read = cursor.as(fields).next(size); read != null; read = cursor.next(size)) {
                        count += read.size();
                        sorter.add(sorter.prepare(read));
                    }
                }
            }
            sorter.finish(piece -> sorted.add(piece.make()));
            advance();
        }

        void advance() {
            if (batch == null || ++row == batch.size()) {
                run.workspace().checkRunning();
                batch = sorted.poll();
                row = 0;
                keys = batch == null ? null : encoder.encode(batch);
                values = batch == null
                        ? null
                        : IntStream.of(fields.positions())
                                .mapToObj(i -> new Keys(fields, new int[] {i}, run.conversions()).encode(batch))
                                .toArray(BytesColumn[]::new);
            }
        }

        String key() {
            return !run.hasErrorHop()
                    ? ""
                    : IntStream.range(0, keyCount)
                            .mapToObj(i -> fields.field(i).name() + " = '" + text(i) + "'")
                            .collect(Collectors.joining(" and "));
        }

        String shown(int field) {
            return !run.hasErrorHop()
                    ? ""
                    : fields.field(field).type() == ValueType.STRING ? "'" + text(field) + "'" : text(field);
        }

        private String text(int field) {
            return String.valueOf(new Row(fields, batch, row).get(field, ValueType.STRING, run.conversions()));
        }
    }
}
