package org.samovar.files.steps;

import java.util.List;
import java.util.Optional;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Step(
        name = "Process files",
        category = Step.Category.UTILITY,
        summary = "Copies, moves or deletes the file that each row names.")
public record ProcessFiles(
        @Xml("operation_type") @Lenient Operation operation,

        @Xml("sourcefilenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String sourceField,

        @Xml("targetfilenamefield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("!operation=DELETE")
        String targetField,

        @Xml("overwritetargetfile") @AppliesIf("!operation=DELETE") @Help("Otherwise both files stay as they are.")
        boolean overwrite,

        @Xml("createparentfolder") @AppliesIf("!operation=DELETE")
        boolean createParentFolder,

        @Xml("addresultfilenames") @AppliesIf("!operation=DELETE") @Label("Add the targets to the result")
        boolean addToResult,

        @Label("Only check, and change nothing") boolean simulate)
        implements StepLogic {
    /** What is done. */
    public enum Operation {
        @Spelling("copy")
        COPY,
        @Spelling("move")
        MOVE,
        @Spelling("delete")
        DELETE
    }

    @Override
    public Plan bind(StepContext step) {
        return EachRow.plan(
                step,
                List.of(sourceField, operation == Operation.DELETE ? "" : targetField),
                List.of(),
                "ProcessFiles001",
                run -> texts -> {
                    Location source = FileActions.existingFile(texts.get(0), run);
                    Location target = operation == Operation.DELETE
                            ? null
                            : FileActions.target(texts.get(1), createParentFolder, run);
                    Optional<FileChanges> changes = run.changes().filter(_ -> !simulate);
                    if (target != null && target.exists() && !overwrite) {
                        run.log().write(LogLevel.BASIC, target + " exists already, so " + source + " is left alone.");
                    } else if (changes.isPresent()) {
                        switch (operation) {
                            case COPY -> changes.get().copy(source, target);
                            case MOVE -> changes.get().move(source, target);
                            case DELETE -> changes.get().delete(source);
                        }
                    }
                    if (target != null && addToResult) {
                        run.addResultFile(target);
                    }
                    return FileActions.NO_VALUES;
                });
    }
}
