package org.samovar.flow.inject;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.Row;
import org.samovar.engine.inject.Injection;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.StepRun;

/** The steps before a Metadata injection. The rows of a step's copies follow each other. */
final class Sources {
    /** Settings are held in memory, and so many rows are surely data that was meant to be streamed. */
    private static final int MOST_ROWS = 1_000_000;

    private final StepRun run;
    private final String streamed;

    /** @param streamed the step whose rows are left unread; blank for none */
    Sources(StepRun run, String streamed) {
        this.run = run;
        this.streamed = streamed;
    }

    /** Waits for the end of every source, also of one that gives no setting. */
    List<Injection> read(List<Assignment> assignments) {
        Map<String, List<Row>> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        assignments.forEach(assignment -> rows.put(assignment.source(), new ArrayList<>()));
        for (String source : run.sources()) {
            if (!source.equalsIgnoreCase(streamed)) {
                read(source, rows.get(source));
            }
        }
        return assignments.stream()
                .map(assignment -> assignment.of(rows.get(assignment.source()), run.conversions()))
                .toList();
    }

    private void read(String source, List<Row> kept) {
        Input input = of(source);
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            if (kept != null && kept.addAll(Row.of(input.schema(), batch)) && kept.size() > MOST_ROWS) {
                throw new SamovarException(
                        "The step '" + source + "' gives more than " + MOST_ROWS + " rows of settings.");
            }
        }
    }

    Input streamed() {
        return of(streamed);
    }

    private Input of(String source) {
        List<Input> copies = run.infoInputs(source);
        return new Input() {
            private int copy;

            @Override
            public Schema schema() {
                return copies.get(copy).schema();
            }

            @Override
            public Batch next() {
                Batch batch = copies.get(copy).next();
                while (batch == null && copy + 1 < copies.size()) {
                    batch = copies.get(++copy).next();
                }
                return batch;
            }
        };
    }
}
