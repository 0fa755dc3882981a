package org.samovar.engine.step.document;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.Numbering;
import org.samovar.engine.step.common.Repeater;

/** Turns chunks into a step's output: it converts them on any thread, and then completes them in order. */
final class Completion {
    private final DocumentInput step;
    private final StepRun run;
    private final DocumentInput.Parser parser;
    private final Schema rejectedOutput;
    private final int[] kept;
    private final Map<Integer, Repeater> repeaters = new HashMap<>();
    private Numbering numbering = new Numbering();
    private Origin last;

    /** Where a chunk came from. The file and its facts are null for texts. */
    record Origin(Batch input, Location file, Batch facts, String section) {}

    /** Without a layout for them, rejected rows are those of the input. */
    Completion(DocumentInput step, StepRun run, DocumentInput.Parser parser, Schema rejectedOutput) {
        this.step = step;
        this.run = run;
        this.parser = parser;
        this.rejectedOutput = rejectedOutput;
        kept = step.source().kept(run);
    }

    Column[] convert(Chunk chunk) {
        Column[] columns = new Column[step.fields().size()];
        Arrays.setAll(
                columns,
                i -> step.fields().get(i).converters() == null
                        ? null
                        : chunk.convert(i, step.fields().get(i)));
        return columns;
    }

    void deliver(Chunk chunk, Column[] columns, Origin origin, Output out) throws IOException {
        if (origin != last && !origin.section.isEmpty()) {
            repeaters.clear();
        }
        if (origin != last && step.source().has(DocumentSource.Option.NUMBER_EACH_FILE_ANEW)) {
            numbering = new Numbering();
        }
        last = origin;
        Batch input = origin.input.select(chunk.owners(), chunk.size());
        Batch rows = input.project(kept);
        for (Column column : columns) {
            rows = rows.plus(column == null ? Column.constant(ValueType.INTEGER, null, chunk.size()) : column);
        }
        Rejects dropped = new Rejects("");
        Rejects rejects = judge(chunk, origin, dropped);
        if (!rejects.isEmpty()) {
            out.reject(rejectedOutput == null ? input : completed(rows, origin, false), rejects);
        }
        out.emit(completed(dropped.removeFrom(rows), origin, true));
    }

    private Rejects judge(Chunk chunk, Origin origin, Rejects dropped) throws IOException {
        Rejects rejects = new Rejects(step.errorCode());
        for (Rejects.Reject bad : chunk.problems().all()) {
            if (bad.row() >= chunk.size()) {
                break;
            }
            String problem = new Document(origin.file, "")
                    + (origin.section.isEmpty() ? "" : ", sheet '" + origin.section + "'") + ", row "
                    + chunk.number(bad.row()) + ", field '" + bad.fields() + "': " + bad.description();
            DocumentInput.Verdict verdict = parser.judge(origin.file, origin.section, chunk.number(bad.row()), problem);
            if (verdict == DocumentInput.Verdict.REJECT && !run.hasErrorHop()) {
                throw new SamovarException(problem);
            }
            if (verdict == DocumentInput.Verdict.REJECT) {
                rejects.add(bad.row(), bad.fields(), problem);
            }
            if (verdict != DocumentInput.Verdict.KEEP) {
                dropped.add(bad);
            }
        }
        return rejects;
    }

    /** Only rows that go on are numbered and repeated. */
    private Batch completed(Batch rows, Origin origin, boolean goOn) {
        Batch result = rows;
        int size = rows.size();
        for (int i = 0; i < step.fields().size(); i++) {
            ReadField field = step.fields().get(i);
            int at = kept.length + i;
            if (field.role() == ReadField.Role.FILE_NAME) {
                result = result.with(
                        at,
                        Column.constant(ValueType.STRING, origin.file == null ? null : origin.file.toString(), size));
            } else if (goOn && field.role() == ReadField.Role.ROW_NUMBER) {
                result = result.with(at, numbering.next(size));
            } else if (goOn && field.role() == ReadField.Role.REPEATED) {
                result = result.with(
                        at,
                        repeaters
                                .computeIfAbsent(
                                        i, _ -> new Repeater(field.field().type()))
                                .fill(result.column(at)));
            }
        }
        return result.plus(
                origin.facts == null
                        ? nulls(step.facts().fields(ValueType.INTEGER, run.conversions()), size)
                        : origin.facts.select(new int[size], size));
    }

    void rejectDocument(Origin origin, int owner, String problem, Output out) {
        Batch row = origin.input.slice(owner, owner + 1);
        Rejects rejects = new Rejects(step.errorCode());
        rejects.add(0, step.source().field().orElse(""), problem);
        out.reject(
                rejectedOutput == null
                        ? row
                        : row.project(kept)
                                .plus(nulls(rejectedOutput.fields().subList(kept.length, rejectedOutput.size()), 1)),
                rejects);
    }

    private static Batch nulls(List<Field> fields, int size) {
        return Batch.of(
                size,
                fields.stream()
                        .map(field -> Column.constant(field.type(), null, size))
                        .toArray(Column[]::new));
    }
}
