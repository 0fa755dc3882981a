package org.samovar.files.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.convert.Booleans;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.Row;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.engine.entry.ValueTest;
import org.samovar.files.ResultFileEntries;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Evaluate files metrics",
        category = Entry.Category.CONDITIONS,
        summary = "Tests the number or the total size of some files.")
@Stored("result_field_wildcard=result_field_wild")
public record FilesMetrics(
        @Xml("source_files") @Lenient @Label("Files come from")
        Origin origin,

        @Xml("fields/field") @AppliesIf("origin=THE_LIST") @Label("Files")
        List<Source> sources,

        @Xml("result_filenames_wildcard") @Expand @AppliesIf("origin=RESULT_FILES")
        String resultFilesWildcard,

        @Xml("result_field_file") @Expand @AppliesIf("origin=RESULT_ROWS")
        String fileField,

        @Xml("result_field_wildcard") @Expand @AppliesIf("origin=RESULT_ROWS")
        String wildcardField,

        @Xml("result_field_includesubfolders") @Expand @AppliesIf("origin=RESULT_ROWS")
        String subfoldersField,

        @Xml("evaluation_type") @Lenient Metric metric,
        @Lenient @AppliesIf("metric=SIZE") Scale scale,
        @Xml(".") @Label("Comparison") ValueTest test)
        implements EntryLogic {
    /** A file, or a folder and a wildcard. */
    public record Source(
            @Xml("source_filefolder") @Expand @Refers(Refers.To.FILE) @Label("File or folder")
            String name,

            @Expand String wildcard,
            @Xml("include_subFolders") boolean includeSubfolders) {}

    /** Where the files are listed. */
    public enum Origin {
        @Spelling("files")
        THE_LIST,
        @Spelling("filenamesresult")
        RESULT_FILES,
        @Spelling("previousresult")
        RESULT_ROWS
    }

    /** What is measured. */
    public enum Metric {
        @Spelling("size")
        SIZE,
        @Spelling("count")
        COUNT
    }

    /** The unit of a size; each is 1,024 of the one before. */
    public enum Scale {
        @Spelling("bytes")
        BYTES,
        @Spelling("kbytes")
        KILOBYTES,
        @Spelling("mbytes")
        MEGABYTES,
        @Spelling("gbytes")
        GIGABYTES
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Tally tally = Tally.ofAll(run);
        List<Location> files = new ArrayList<>();
        if (origin == Origin.RESULT_FILES) {
            for (ResultFile file : ResultFileEntries.matching(previous, resultFilesWildcard, "")) {
                files.addAll(file.location().exists() ? List.of(file.location()) : List.of());
            }
        } else {
            for (Source source : origin == Origin.THE_LIST
                    ? sources
                    : previous.rows().stream().map(row -> source(row, run)).toList()) {
                FileSelection line =
                        new FileSelection(source.name(), source.wildcard(), "", true, source.includeSubfolders());
                tally.attempt(() -> files.addAll(line.existing(run.files())));
            }
        }
        long total = 0;
        for (Location file : files) {
            total += metric == Metric.COUNT ? 1 : file.size();
        }
        BigDecimal unit = BigDecimal.valueOf(metric == Metric.COUNT ? 1 : 1L << 10 * scale.ordinal());
        return tally.judge(previous)
                .withSuccess(test.holds(
                        BigDecimal.valueOf(total),
                        text -> ValueTest.number(text).multiply(unit)));
    }

    private Source source(Row row, EntryRun run) {
        UnaryOperator<String> text = field -> field.isEmpty()
                ? ""
                : run.variables().expand(row.text(row.schema().indexOf(field), run.conversions()));
        return new Source(
                text.apply(fileField), text.apply(wildcardField), Booleans.isTrue(text.apply(subfoldersField)));
    }
}
