package org.samovar.text.output;

import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.Lines;

/** Formats batches on any thread, and writes them in order. */
final class TextWriter implements Operator.Partwise<TextWriter.Part> {
    private final LineFormat format;
    private final Destination destination;
    private final Queue<Lines> spare = new ConcurrentLinkedQueue<>();

    record Part(Batch rows, Lines lines, byte[] packed) {}

    TextWriter(TextFileOutput settings, Schema schema, StepRun run) throws IOException {
        format = new LineFormat(settings.content(), settings.fields(), schema, run);
        TextFiles files = new TextFiles(settings, format, run);
        destination = run.own(
                settings.file().nameInField()
                        ? new FilesByField(settings.file(), files, run)
                        : new FileSeries(settings, files));
        destination.start();
    }

    @Override
    public Part prepare(Batch batch) {
        Lines lines = spare.poll();
        lines = lines == null ? new Lines() : lines;
        format.print(batch, lines);
        return new Part(batch, lines, destination.pack(lines, batch.size()));
    }

    @Override
    public void merge(Part part, Output out) throws IOException {
        destination.write(part.rows(), part.lines(), part.packed());
        spare.add(part.lines());
        out.emit(part.rows());
    }

    @Override
    public void finish(Source out) throws IOException {
        destination.finish();
    }
}
