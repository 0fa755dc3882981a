package org.samovar.files.steps;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The settings and the logic that the steps which list files and folders share. */
public record Listing(
        @Xml("rownum") boolean addRowNumber,

        @Xml("rownum_field") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addRowNumber")
        String rowNumberField,

        @Lenient @Label("Most rows (0 for all)") long limit) {
    /** Finds what one row of the input names, by its texts. */
    @FunctionalInterface
    interface Finder {
        List<Location> find(StepRun run, List<String> texts) throws IOException;
    }

    /** Without fields, the finder is asked once. */
    Plan plan(StepContext step, List<String> fields, List<FileDetails> details, boolean addToResult, Finder finder) {
        Function<Batch, IntFunction<List<String>>> reader = EachRow.texts(step, fields);
        Schema passed = fields.isEmpty() ? Schema.EMPTY : step.input();
        Schema described = new Schema(
                details.stream().map(detail -> detail.field(step.conversions())).toList());
        Schema output = passed.plus(described.fields());
        return Plan.pulling(
                addRowNumber ? output.plus(Numbering.field(rowNumberField, step.conversions())) : output,
                (run, out) -> {
                    Numbering numbering = new Numbering();
                    long left = limit > 0 ? limit : Long.MAX_VALUE;
                    for (Batch batch = fields.isEmpty()
                                    ? Batch.of(1)
                                    : run.mainInput().next();
                            batch != null && left > 0;
                            batch = fields.isEmpty() ? null : run.mainInput().next()) {
                        IntFunction<List<String>> texts = reader.apply(batch);
                        for (int row = 0; row < batch.size(); row++) {
                            List<Location> found = finder.find(run, texts.apply(row)).stream()
                                    .limit(left)
                                    .toList();
                            left -= found.size();
                            found.stream().filter(_ -> addToResult).forEach(run::addResultFile);
                            Batch rows = batch.slice(row, row + 1)
                                    .select(new int[found.size()], found.size())
                                    .plus(describe(
                                            found, details, run.workspace().batchBuilder(described)));
                            out.emitInSlices(addRowNumber ? rows.plus(numbering.next(rows.size())) : rows);
                        }
                    }
                });
    }

    private static Batch describe(List<Location> files, List<FileDetails> details, BatchBuilder rows)
            throws IOException {
        for (Location file : files) {
            Object[] values = new Object[details.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = details.get(i).of(file);
            }
            rows.addRow(values);
        }
        return rows.take();
    }
}
