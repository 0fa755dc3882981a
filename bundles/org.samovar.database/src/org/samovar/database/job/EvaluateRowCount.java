package org.samovar.database.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Evaluate rows number in a table",
        category = Entry.Category.DATABASE,
        summary = "Compares the number of rows of a table or query with a limit.")
public record EvaluateRowCount(
        @Xml(".") @Label("Rows") RowCount count, @Lenient long limit) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Result result = count.evaluate(limit, previous, run);
        boolean falseIsError = run.variables().isOn("KETTLE_COMPATIBILITY_SET_ERROR_ON_SPECIFIC_JOB_ENTRIES");
        return !result.success() && falseIsError ? result.failed() : result;
    }
}
