package org.samovar.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.core.xml.XmlCheck;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Check if XML file is well formed",
        category = Entry.Category.XML,
        summary = "Is true if files are well-formed XML.")
public record WellFormed(
        @Xml("fields/field") @AppliesIf("!fromRows") @Label("Files")
        List<Source> sources,

        boolean includeSubfolders,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows,

        @Lenient @Label("Succeed on") Condition successCondition,

        @Xml("nr_errors_less_than") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit,

        @Xml("resultfilenames") @Lenient @Label("Add to the result")
        Listed listed)
        implements EntryLogic {
    /** A file, or a folder and a wildcard for the addresses of the files in it. */
    public record Source(
            @Xml("source_filefolder") @Expand @Refers(Refers.To.FILE) @Label("File or folder")
            String name,

            @Expand String wildcard) {}

    /** The names of {@link Tally.Condition}, with this entry's spellings. */
    public enum Condition {
        @Spelling("success_if_no_errors")
        NO_ERRORS,
        @Spelling("success_when_at_least")
        AT_LEAST_SO_MANY_FILES,
        @Spelling("success_if_bad_formed_files_less")
        FEWER_ERRORS_THAN
    }

    /** Which files the result lists. */
    public enum Listed {
        @Spelling("all_filenames")
        ALL,
        @Spelling("only_well_formed_filenames")
        WELL_FORMED,
        @Spelling("only_bad_formed_filenames")
        ILL_FORMED
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = new Tally(Tally.Condition.valueOf(successCondition.name()), limit, run);
        List<ResultFile> files = new ArrayList<>();
        XmlCheck check = new XmlCheck();
        for (Source source :
                fromRows ? RowArguments.of(previous, run, row -> new Source(row.apply(0), row.apply(1))) : sources) {
            tally.attempt(() -> {
                for (Location file : FileSelection.byNameOrAddress(
                        run.files(), source.name(), source.wildcard(), includeSubfolders)) {
                    tally.attempt(() -> {
                        Optional<String> problem = check.problemOf(file);
                        if (listed != (problem.isEmpty() ? Listed.ILL_FORMED : Listed.WELL_FORMED)) {
                            files.add(run.resultFile(file));
                        }
                        if (problem.isPresent()) {
                            throw new SamovarException(problem.get());
                        }
                        tally.countSuccess();
                    });
                }
            });
        }
        return tally.judge(previous.withFiles(previous.files().plus(ResultFiles.of(files))), Result.Lines.WRITTEN);
    }
}
