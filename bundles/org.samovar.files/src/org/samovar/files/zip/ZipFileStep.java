package org.samovar.files.zip;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.core.column.Batch;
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
        name = "Zip file",
        category = Step.Category.UTILITY,
        summary = "Packs the file that each row names into the archive that it names.")
public record ZipFileStep(
        @Xml("sourcefilenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String sourceField,

        @Xml("targetfilenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String archiveField,

        @Xml("createparentfolder") boolean createParentFolder,

        @Xml("overwritezipentry") @Label("Add to an archive that exists") @Help("Otherwise it is replaced.")
        boolean extend,

        @Xml("keepsourcefolder") @Label("Store the file's path")
        boolean keepPath,

        @Xml("baseFolderField")
        @Refers(Refers.To.INPUT_FIELD)
        @AppliesIf("keepPath")
        @Help("Paths are stored from this folder on.")
        String baseFolderField,

        @Xml("operation_type") @Lenient @Label("The packed file")
        Then then,

        @Xml("movetofolderfield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("then=IS_MOVED")
        String folderField,

        @Xml("addresultfilenames") @Label("Add the archives to the result")
        boolean addToResult)
        implements StepLogic {
    /** What becomes of a file once the archive holds it. */
    public enum Then {
        @Spelling("")
        STAYS,
        @Spelling("move")
        IS_MOVED,
        @Spelling("delete")
        IS_DELETED
    }

    @Override
    public Plan bind(StepContext step) {
        Function<Batch, IntFunction<List<String>>> reader = EachRow.texts(
                step,
                List.of(
                        sourceField,
                        archiveField,
                        keepPath ? baseFolderField : "",
                        then == Then.IS_MOVED ? folderField : ""));
        return Plan.sequential(step.input(), run -> new Packing(this, run, reader));
    }
}
