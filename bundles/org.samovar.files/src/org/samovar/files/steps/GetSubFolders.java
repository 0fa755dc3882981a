package org.samovar.files.steps;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get subfolder names",
        category = Step.Category.INPUT,
        summary = "Gives a row for each folder below a folder, at every depth.")
@Stored("file/name=file_name")
public record GetSubFolders(
        @Xml("foldername_dynamic") @Label("Each row names a folder")
        boolean inField,

        @Xml("foldername_field") @Expand @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField")
        String folderField,

        @Xml("file") @AppliesIf("!inField") Folders folders,
        @Xml(".") @Label("Rows") Listing listing)
        implements StepLogic {
    /** Kettle's XML has no tag around a line, so each column is a list of its own. */
    public record Folders(
            @Xml("name") @Expand @Refers(Refers.To.FOLDER) @Label("Folder")
            List<String> names,

            @Xml("file_required") List<Boolean> required) {}

    @Override
    public Plan bind(StepContext step) {
        if (inField) {
            step.input().indexOf(folderField);
        }
        return listing.plan(
                step, inField ? List.of(folderField) : List.of(), FileDetails.OF_FOLDERS, false, (run, texts) -> {
                    List<String> names = inField ? texts : folders.names;
                    List<Location> found = new ArrayList<>();
                    for (int i = 0; i < names.size(); i++) {
                        boolean required = !inField && i < folders.required.size() && folders.required.get(i);
                        if (!names.get(i).isBlank()
                                && run.files().resolve(names.get(i)).isFolder()) {
                            Descendant.of(run.files().resolve(names.get(i)), true).stream()
                                    .filter(Descendant::isFolder)
                                    .map(Descendant::location)
                                    .forEach(found::add);
                        } else if (required) {
                            throw new SamovarException("The required folder '" + names.get(i) + "' does not exist.");
                        }
                    }
                    return found;
                });
    }
}
