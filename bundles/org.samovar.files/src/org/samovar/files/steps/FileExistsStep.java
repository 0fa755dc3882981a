package org.samovar.files.steps;

import java.util.Arrays;
import java.util.List;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "File exists",
        category = Step.Category.LOOKUP,
        summary = "Adds a field that tells whether the file or folder that a row names exists.")
public record FileExistsStep(
        @Xml("filenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String nameField,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("result")
        String resultField,

        @Xml("includefiletype") @Label("Add whether it is a file or a folder")
        boolean addType,

        @Xml("filetypefieldname") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addType")
        String typeField,

        @Xml("addresultfilenames") @Label("Add the files to the result")
        boolean addToResult)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        List<Field> added = List.of(Field.of(resultField, ValueType.BOOLEAN), Field.of(typeField, ValueType.STRING))
                .subList(0, addType && !typeField.isEmpty() ? 2 : 1);
        return EachRow.plan(step, List.of(nameField), added, "FileExistsO01", run -> texts -> {
            Location file = texts.get(0).isEmpty() ? null : run.files().resolve(texts.get(0));
            boolean exists = file != null && file.exists();
            if (exists && addToResult && !file.isFolder()) {
                run.addResultFile(file);
            }
            return Arrays.copyOf(new Object[] {exists, exists ? FileDetails.typeOf(file) : null}, added.size());
        });
    }
}
