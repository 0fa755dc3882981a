package org.samovar.transform.sort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Kettle's sort size, free memory threshold, file prefix and compression change no result, and are not read. */
@Step(
        name = "Sort rows",
        category = Step.Category.TRANSFORM,
        summary = "Sorts rows by some fields. Rows with equal keys keep their order.")
@Stored("fields/field/*=field_*")
public record SortRows(
        @Xml("fields/field") List<Key> keys,
        @Label("Keep only the first row of each key") boolean uniqueRows,

        @Label("Folder for temporary files")
        @Expand
        @Initial("%%java.io.tmpdir%%")
        @Refers(Refers.To.FOLDER)
        @Help("Used only if the rows do not fit in memory.")
        String directory)
        implements StepLogic {

    public record Key(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Initial("Y") boolean ascending,
            @Default("Y") boolean caseSensitive,
            @Label("Sort by the rules of the language") boolean collatorEnabled,
            @Default("2") int collatorStrength,
            boolean presorted) {

        Ordering ordering() {
            if (collatorEnabled && (collatorStrength < Collator.PRIMARY || collatorStrength > Collator.IDENTICAL)) {
                throw new SamovarException("The collator strength of field '" + name + "' is " + collatorStrength
                        + ", but must be 0, 1, 2 or 3.");
            }
            return new Ordering(!ascending, !caseSensitive, collatorEnabled ? collatorStrength : Ordering.NO_COLLATOR);
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema schema = step.input();
        int[] columns = new int[keys.size()];
        List<String> presorted = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            Key key = keys.get(i);
            columns[i] = schema.indexOf(key.name);
            schema = schema.with(columns[i], schema.field(columns[i]).parsed().withOrdering(key.ordering()));
            if (key.presorted) {
                presorted.add(key.name);
            }
        }
        Schema output = schema;
        List<String> names = keys.stream().map(Key::name).toList();
        if (presorted.isEmpty()) {
            return Plan.partwise(
                            output,
                            run -> new WholeSort(run.workspace(), output, columns, uniqueRows, spillFolder(run)))
                    .sorting(names);
        }
        Keys groups = new Keys(step.input(), output.indexesOf(presorted), step.conversions());
        return Plan.partwise(
                        output,
                        run -> new GroupSort(run.workspace(), output, columns, uniqueRows, spillFolder(run), groups))
                .sorting(names);
    }

    /** Files often name a folder of their author's machine, which Kettle never touches until a sort is large. */
    private Path spillFolder(StepRun run) {
        Path standard = run.workspace().tuning().spillFolder();
        if (directory.isEmpty() || directory.equals(System.getProperty("java.io.tmpdir"))) {
            return standard;
        }
        try {
            return run.files()
                    .resolve(directory)
                    .localPath()
                    .filter(folder -> Files.isDirectory(folder) && Files.isWritable(folder))
                    .orElse(standard);
        } catch (IOException _) {
            return standard;
        }
    }
}
