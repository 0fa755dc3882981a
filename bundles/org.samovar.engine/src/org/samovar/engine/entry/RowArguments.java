package org.samovar.engine.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.samovar.engine.Result;
import org.samovar.engine.Row;

/** Result rows that stand in for the lines of an entry's list, field by field. */
public final class RowArguments {
    private RowArguments() {}

    /** The maker is given the text of each field by its position, with variables replaced. */
    public static <T> List<T> of(Result previous, EntryRun run, Function<IntFunction<String>, T> maker) {
        List<T> lines = new ArrayList<>();
        for (Row row : previous.rows()) {
            lines.add(maker.apply(field -> run.variables().expand(row.text(field, run.conversions()))));
        }
        return lines;
    }
}
