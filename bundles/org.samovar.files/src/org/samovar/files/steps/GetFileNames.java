package org.samovar.files.steps;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.samovar.core.SetupException;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.FileSelection;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FileList;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get file names",
        category = Step.Category.INPUT,
        summary = "Gives a row with the name, size and date of each matching file.")
@Stored({"file/name=file_name", "file/filemask=file_mask", "file/exclude_filemask=exclude_file_mask"})
public record GetFileNames(
        @Xml("file") @Label("Files") FileList list,

        @Xml("filter/filterfiletype") @Lenient @Initial("only_files") @Label("List")
        Kind kind,

        @Xml("doNotFailIfNoFile") @Label("Finding nothing is no error")
        boolean mayFindNone,

        @Xml("isaddresult") @Label("Add the files to the result")
        boolean addToResult,

        @Xml(".") @Label("From fields") FromFields named,
        @Xml(".") @Label("Rows") Listing listing)
        implements StepLogic {
    /** What is listed of a folder's content. */
    public enum Kind {
        @Spelling("all_files")
        FILES_AND_FOLDERS,
        @Spelling("only_files")
        FILES,
        @Spelling("only_folders")
        FOLDERS
    }

    /** In place of the list. */
    public record FromFields(
            @Xml("filefield") @Label("Each row names a file or folder")
            boolean wanted,

            @Xml("filename_Field") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("wanted")
            String nameField,

            @Xml("wildcard_Field") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("wanted")
            String wildcardField,

            @Xml("exclude_wildcard_Field") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("wanted")
            String excludeWildcardField,

            @Xml("dynamic_include_subfolders") @AppliesIf("wanted")
            boolean includeSubfolders) {}

    @Override
    public Plan bind(StepContext step) {
        Predicate<Descendant> kinds =
                below -> kind == Kind.FILES_AND_FOLDERS || below.isFolder() == (kind == Kind.FOLDERS);
        if (named.wanted) {
            step.input().indexOf(named.nameField);
            UnaryOperator<String> expand = step.variables()::expand;
            return listing.plan(
                    step,
                    List.of(named.nameField, named.wildcardField, named.excludeWildcardField),
                    FileDetails.OF_FILES,
                    addToResult,
                    (run, texts) -> FileSelection.find(
                                    run.files(),
                                    List.of(new FileSelection(
                                            expand.apply(texts.get(0)),
                                            expand.apply(texts.get(1)),
                                            expand.apply(texts.get(2)),
                                            false,
                                            named.includeSubfolders)),
                                    kinds)
                            .files());
        }
        return listing.plan(step, List.of(), FileDetails.OF_FILES, addToResult, (run, _) -> {
            FileSelection.Found found = FileSelection.find(run.files(), list.lines(), kinds);
            if (!found.missing().isEmpty() && !(mayFindNone && found.files().isEmpty())) {
                throw new SetupException(found.problems());
            }
            return found.files();
        });
    }
}
