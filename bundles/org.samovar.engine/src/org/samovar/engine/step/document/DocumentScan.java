package org.samovar.engine.step.document;

import java.io.IOException;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.value.ValueType;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/** One run of a {@link DocumentInput}, on the step's thread: it goes through the documents and collects their rows. */
final class DocumentScan implements RawRows {
    private static final int FIRST_CAPACITY = 16;

    private final DocumentInput step;
    private final DocumentSource source;
    private final StepRun run;
    private final Source out;
    private final DocumentInput.Parser parser;
    private final Completion completion;
    private final int batchRows;
    private Completion.Origin origin;
    private Chunk chunk;
    private int owner;
    private long rows;

    /** Ends the reading at the row limit. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    DocumentScan(DocumentInput step, StepRun run, Source out, DocumentInput.Parser parser, Completion completion) {
        this.step = step;
        this.run = run;
        this.out = out;
        this.parser = parser;
        this.completion = completion;
        source = step.source();
        batchRows = run.workspace().tuning().batchRows();
        chunk = new Chunk(step.fields().size(), FIRST_CAPACITY, step.errorCode());
    }

    void readAll() throws IOException {
        try {
            if (source.field().isPresent()) {
                readFromRows(
                        source.step().isEmpty() ? run.mainInput() : run.infoInput(source.step()),
                        source.field().get());
            } else {
                readListed();
            }
        } catch (Enough _) {
            flush();
        }
        out.drain();
        parser.finish();
    }

    private void readListed() throws IOException {
        FileSelection.Found found = source.list().find(run.files());
        if (!found.missing().isEmpty()) {
            parser.miss(found);
        } else if (found.files().isEmpty() && !source.has(DocumentSource.Option.MAY_FIND_NONE)) {
            throw new SamovarException("No file is found for " + source.list().names() + ".");
        }
        for (Location file : found.files()) {
            readFile(file, Batch.of(1));
        }
    }

    private void readFromRows(Input input, String field) throws IOException {
        int index = input.schema().indexOf(field);
        Converter printer = run.conversions().converter(input.schema().field(index), ValueType.STRING);
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            BytesColumn texts = (BytesColumn) printer.convert(batch.column(index));
            for (owner = 0; owner < batch.size(); owner++) {
                if (!source.has(DocumentSource.Option.FIELD_NAMES_FILE)) {
                    origin = owner == 0 ? new Completion.Origin(batch, null, null, "") : origin;
                    read(new Document(null, texts.isNull(owner) ? "" : texts.string(owner)));
                } else if (texts.length(owner) > 0) {
                    readFile(run.files().resolve(texts.string(owner)), batch);
                } else if (!source.has(DocumentSource.Option.SKIP_MISSING)) {
                    origin = new Completion.Origin(batch, null, null, "");
                    fail(new SamovarException("A row has no file name in '" + field + "'."));
                }
            }
            flush();
        }
    }

    private void readFile(Location file, Batch input) throws IOException {
        boolean exists = file.exists();
        if (exists
                ? source.has(DocumentSource.Option.SKIP_EMPTY) && file.size() == 0
                : source.has(DocumentSource.Option.SKIP_MISSING)) {
            run.log().write(LogLevel.BASIC, file + (exists ? " is empty" : " does not exist") + ", and is skipped.");
            return;
        }
        origin = new Completion.Origin(input, file, exists ? step.facts().of(file, ValueType.INTEGER) : null, "");
        if (exists && source.has(DocumentSource.Option.ADD_TO_RESULT)) {
            run.addResultFile(file);
        }
        read(Document.of(file));
        flush();
    }

    /** Of a bad document, the rows that have not gone on yet are taken back. */
    private void read(Document document) throws IOException {
        run.workspace().checkRunning();
        Chunk first = chunk;
        int before = chunk.size();
        try {
            parser.read(document, this);
        } catch (IOException | SamovarException e) {
            run.workspace().checkRunning();
            chunk.takeBackTo(chunk == first ? before : 0);
            fail(e);
        }
        if (chunk.isFull(batchRows)) {
            flush();
        }
    }

    private void fail(Exception failure) {
        flush();
        out.drain();
        if (!run.hasErrorHop() || failure instanceof SetupException) {
            throw failure instanceof SamovarException known
                    ? known
                    : new SamovarException(SamovarException.describe(failure), failure);
        }
        completion.rejectDocument(origin, owner, SamovarException.describe(failure), out);
    }

    private void flush() {
        if (chunk.size() > 0) {
            Chunk full = chunk;
            Completion.Origin from = origin;
            run.countInput(full.size());
            chunk = new Chunk(
                    step.fields().size(), Math.max(FIRST_CAPACITY, Math.min(batchRows, full.size())), step.errorCode());
            out.inParts(
                    () -> completion.convert(full),
                    (columns, output) -> completion.deliver(full, columns, from, output));
        }
    }

    @Override
    public void text(int field, String text) {
        if (text != null) {
            ((BytesBuilder) chunk.lane(field, ValueType.STRING, text.length())).add(text);
        }
    }

    @Override
    public void text(int field, byte[] data, int from, int to) {
        ((BytesBuilder) chunk.lane(field, ValueType.STRING, to - from)).add(data, from, to);
    }

    @Override
    public void value(int field, ValueType type, Object value) {
        chunk.lane(field, type, 1).addValue(value);
    }

    @Override
    public void problem(int field, String problem) {
        chunk.problems().add(chunk.size(), step.fields().get(field).field().name(), problem);
    }

    @Override
    public void endRow(long number) {
        chunk.endRow(owner, number);
        if (++rows == step.limit()) {
            throw new Enough();
        }
        if (origin.file() != null && chunk.isFull(batchRows)) {
            flush();
        }
    }

    @Override
    public void startSection(String name) {
        flush();
        origin = new Completion.Origin(origin.input(), origin.file(), origin.facts(), name);
    }
}
