package org.samovar.engine.step.common;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.StepContext;

/**
 * A file that a row of another step names.
 *
 * @param row that row, as a batch of one
 */
public record NamedFile(String name, Batch row) {
    /** Reads the whole input first, as Kettle does, so that a step that writes the files has ended. */
    public static List<NamedFile> listedBy(Input input, String field, StepContext step) {
        int index = input.schema().indexOf(field);
        Converter printer = step.conversions().printer(input.schema().field(index));
        List<NamedFile> files = new ArrayList<>();
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            BytesColumn names = (BytesColumn) printer.convert(batch.column(index));
            for (int row = 0; row < batch.size(); row++) {
                if (names.length(row) == 0) {
                    throw new SamovarException("Row " + (files.size() + 1) + " has no file name in '" + field + "'.");
                }
                files.add(new NamedFile(names.string(row), batch.slice(row, row + 1)));
            }
        }
        return files;
    }
}
