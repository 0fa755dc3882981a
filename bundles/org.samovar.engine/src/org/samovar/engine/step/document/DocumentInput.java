package org.samovar.engine.step.document;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.FileFacts;

/**
 * A step that reads documents: it finds them, converts their values on all cores, and completes their rows. The step
 * itself only parses.
 *
 * @param limit the most rows, or 0
 */
public record DocumentInput(
        DocumentSource source, List<ReadField> fields, FileFacts facts, long limit, String errorCode) {
    /** One run's parser. */
    @FunctionalInterface
    public interface Parser {
        /** A {@code SamovarException} or {@code IOException} says that the document is bad. */
        void read(Document document, RawRows rows) throws IOException;

        /** Hears of a bad row. By default it takes the error hop, or else fails the run. */
        default Verdict judge(Location file, String section, long number, String problem) throws IOException {
            return Verdict.REJECT;
        }

        /** Hears of required files that are missing. */
        default void miss(FileSelection.Found found) throws IOException {
            throw new SamovarException(found.problems());
        }

        /** Called after the last row has been judged. */
        default void finish() throws IOException {}
    }

    /** What becomes of a bad row. */
    public enum Verdict {
        REJECT,
        KEEP,
        SKIP
    }

    /** Rejected rows have the fields of the input, or with {@code rejectsOutput} those of the output. */
    public Plan plan(StepContext step, boolean rejectsOutput, Function<StepRun, Parser> parsers) {
        Schema output = source.rows(step)
                .project(source.kept(step))
                .plus(fields.stream().map(ReadField::field).toList())
                .plus(facts.fields(ValueType.INTEGER, step.conversions()));
        return Plan.pulling(output, (run, out) -> {
                    Parser parser = parsers.apply(run);
                    new DocumentScan(
                                    this,
                                    run,
                                    out,
                                    parser,
                                    new Completion(this, run, parser, rejectsOutput ? output : null))
                            .readAll();
                })
                .rejecting(rejectsOutput ? output : source.rows(step));
    }
}
