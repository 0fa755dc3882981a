package org.samovar.engine.step.common;

import java.io.IOException;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.core.column.Batch;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/** Writes rows to one file after another, each of which is a whole document, and passes them on. */
public final class FileParts<T> implements Operator.Partwise<FileParts.Prepared<T>> {
    private final StepRun run;
    private final Series series;
    private final Function<Batch, T> preparation;
    private final Opener<T> opener;
    private Part<T> part;
    private int parts;
    private long rows;

    /**
     * The files.
     *
     * @param names by the file's number, from 0
     * @param splitEvery the most rows of a file, or 0
     */
    public record Series(IntFunction<String> names, long splitEvery, boolean onlyForRows, boolean addToResult) {}

    /** A file that is being written. */
    public interface Part<T> {
        void write(T rows, int from, int to) throws IOException;

        /** Not called if the run fails. */
        void complete() throws IOException;
    }

    /** Starts a file. */
    @FunctionalInterface
    public interface Opener<T> {
        Part<T> open(Location file, int number) throws IOException;
    }

    /** A batch, and what was made of it on any thread. */
    public record Prepared<T>(Batch batch, T made) {}

    public FileParts(StepRun run, Series series, Function<Batch, T> preparation, Opener<T> opener) {
        this.run = run;
        this.series = series;
        this.preparation = preparation;
        this.opener = opener;
    }

    @Override
    public Prepared<T> prepare(Batch batch) {
        return new Prepared<>(batch, preparation.apply(batch));
    }

    @Override
    public void merge(Prepared<T> prepared, Output out) throws IOException {
        write(prepared);
        out.emit(prepared.batch);
    }

    /** Does not pass the rows on. */
    public void write(Prepared<T> prepared) throws IOException {
        long most = series.splitEvery > 0 ? series.splitEvery : Long.MAX_VALUE;
        for (int from = 0; from < prepared.batch.size(); ) {
            if (part == null || rows == most) {
                startNext();
            }
            int count = (int) Math.min(prepared.batch.size() - from, most - rows);
            part.write(prepared.made, from, from + count);
            rows += count;
            from += count;
        }
        run.countOutput(prepared.batch.size());
    }

    @Override
    public void finish(Source out) throws IOException {
        if (part == null && !series.onlyForRows) {
            startNext();
        }
        if (part != null) {
            part.complete();
        }
    }

    private void startNext() throws IOException {
        if (part != null) {
            part.complete();
        }
        Location file = run.files().resolve(series.names.apply(parts));
        part = opener.open(file, parts++);
        rows = 0;
        if (series.addToResult) {
            run.addResultFile(file);
        }
    }
}
