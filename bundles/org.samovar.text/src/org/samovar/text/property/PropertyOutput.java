package org.samovar.text.property;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.core.column.Batch;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.common.OutputName;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Properties output",
        category = Step.Category.OUTPUT,
        summary = "Writes keys and values to a Java properties file. Of a repeated key, the first row counts.")
@Stored({
    "file/*=file_*",
    "file/split=file_add_stepnr",
    "file/create_parent_folder=create_parent_folder",
    "file/append=append",
    "file/AddToResult=addtoresult"
})
public record PropertyOutput(
        @Xml("keyfield") @Refers(Refers.To.INPUT_FIELD) @Required
        String keyField,

        @Xml("valuefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String valueField,

        @Expand String comment,
        @Xml(".") Target file)
        implements StepLogic {
    /** Which file is written. */
    public record Target(
            @Xml(".") OutputName name,

            @Xml("file/extention") @Expand @Initial("properties")
            String extension,

            @Xml("fileNameInField") @Label("Take the file name from a field")
            boolean nameInField,

            @Xml("fileNameField") @Expand @Refers(Refers.To.INPUT_FIELD) @AppliesIf("nameInField")
            String nameField,

            @Xml("file/create_parent_folder") boolean createParentFolder,

            @Xml("file/append") @Label("Keep the file's other keys")
            boolean append,

            @Xml("file/AddToResult") @Label("Add the file to the result")
            boolean addToResult) {}

    @Override
    public Plan bind(StepContext step) {
        Function<Batch, IntFunction<List<String>>> reader =
                EachRow.texts(step, List.of(keyField, valueField, file.nameInField ? file.nameField : ""));
        return Plan.sequential(step.input(), run -> new Operator.Sequential() {
            private final String fixedName =
                    file.nameInField ? "" : file.name.stem(step) + OutputName.dotted(file.extension);
            private final Map<String, Map<String, String>> byFile = new LinkedHashMap<>();

            @Override
            public void process(Batch batch, Output out) {
                IntFunction<List<String>> rows = reader.apply(batch);
                Rejects rejects = new Rejects("PROPSOUTPUTO001");
                boolean[] isFirst = new boolean[batch.size()];
                for (int row = 0; row < isFirst.length; row++) {
                    List<String> texts = rows.apply(row);
                    String name = fixedName + texts.get(2);
                    if (name.isEmpty() || texts.get(0).isEmpty()) {
                        rejects.add(row, name.isEmpty() ? file.nameField : keyField, "It is empty.");
                    } else {
                        isFirst[row] = byFile.computeIfAbsent(name, _ -> new HashMap<>())
                                        .putIfAbsent(texts.get(0), texts.get(1))
                                == null;
                    }
                }
                out.reject(batch, rejects);
                out.emit(batch.filter(isFirst, true));
            }

            @Override
            public void finish(Source out) throws IOException {
                for (Map.Entry<String, Map<String, String>> each : byFile.entrySet()) {
                    write(run.files().resolve(each.getKey()), each.getValue(), run);
                }
            }
        });
    }

    private void write(Location target, Map<String, String> pairs, StepRun run) throws IOException {
        Properties properties = file.append && target.exists() ? PropertyFiles.read(target) : new Properties();
        properties.putAll(pairs);
        try (OutputStream out = run.outputFiles().open(target, false, file.createParentFolder)) {
            properties.store(out, comment.isEmpty() ? null : comment);
        }
        run.countOutput(pairs.size());
        if (file.addToResult) {
            run.addResultFile(target);
        }
    }
}
