package org.samovar.tests.steps;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;

/** Shows that a step of another bundle can learn its layout only as it runs, as a SQL query does. */
@Step(
        name = "Self-describing input",
        category = Step.Category.INPUT,
        summary = "Reads values with commas between them, below a first line such as id:Integer,name:String.")
public record SelfDescribingInput(
        @Expand @Refers(Refers.To.FILE) String filename) implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        return Plan.pullingUnknown((run, out) -> {
            BufferedReader lines = run.own(new BufferedReader(
                    new InputStreamReader(run.files().resolve(filename).read(), StandardCharsets.UTF_8)));
            Schema schema = layout(lines.readLine(), run.conversions());
            out.declare(schema);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                run.countInput(1);
                out.emit(row(line, schema, run.conversions()));
            }
        });
    }

    private Schema layout(String header, Conversions conversions) {
        if (header == null) {
            throw new SamovarException(filename + " is empty. Its first line must name the fields.");
        }
        Schema schema = Schema.EMPTY;
        for (String heading : header.split(",")) {
            int colon = heading.indexOf(':');
            if (colon < 0 || ValueType.named(heading.substring(colon + 1)).isEmpty()) {
                throw new SamovarException(filename + ", line 1: expected name:Type, but found '" + heading + "'.");
            }
            ValueType type = ValueType.named(heading.substring(colon + 1)).orElseThrow();
            schema = schema.plus(conversions.newField(heading.substring(0, colon), type));
        }
        return schema;
    }

    private Batch row(String line, Schema schema, Conversions conversions) {
        String[] texts = line.split(",", -1);
        if (texts.length != schema.size()) {
            throw new SamovarException(filename + ": the line '" + line + "' does not fit the fields " + schema + ".");
        }
        Batch row = Batch.of(1);
        for (int i = 0; i < texts.length; i++) {
            row = row.plus(conversions.parser(schema.field(i)).convert(Column.of(ValueType.STRING, texts[i])));
        }
        return row;
    }
}
