package org.samovar.excel.write;

import java.util.function.Function;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.FileParts;
import org.samovar.engine.step.common.OutputName;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** The settings for the files that both Excel steps write. */
public record BookFile(
        @Xml(".") OutputName name,

        @Xml("file/extention") @Expand @Initial("xlsx") @Help("xlsx, or xls for Excel 97.")
        String extension,

        @Xml("file/splitevery") @Lenient @Label("Split every ... rows")
        long splitEvery,

        @Xml("file/do_not_open_newfile_init") @Label("Create the file only if there are rows")
        boolean onlyForRows,

        @Xml("add_to_result_filenames") @Default("Y") @Label("Add the file to the result")
        boolean addToResult) {
    boolean isXlsx() {
        return (extension.isEmpty() ? name.name() : "." + extension).matches("(?is).*\\.xls[xm]");
    }

    Plan plan(StepContext step, boolean splits, Function<StepRun, FileParts.Opener<Batch>> openers) {
        return Plan.partwise(step.input(), run -> {
            String stem = name.stem(step);
            FileParts.Series series = new FileParts.Series(
                    part -> stem + (splitEvery > 0 ? "_" + part : "") + OutputName.dotted(extension),
                    splits ? splitEvery : 0,
                    onlyForRows,
                    addToResult);
            return new FileParts<>(run, series, batch -> batch, openers.apply(run));
        });
    }
}
