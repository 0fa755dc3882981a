package org.samovar.script.javascript;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.step.Scripted;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Shown;

@Entry(
        name = "JavaScript",
        category = Entry.Category.SCRIPTING,
        summary = "Runs a script, whose last expression is the entry's result.",
        keepsErrors = true)
public record Evaluation(
        @Help("Its last expression is the result, true or false.") @Shown(Shown.As.JAVASCRIPT)
        String script) implements EntryLogic, Scripted {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        ScriptResult result = new ScriptResult(previous, run);
        ScriptJob job = new ScriptJob(run);
        Map<String, Object> names = new HashMap<>();
        for (Result.Lines kind : Result.Lines.values()) {
            names.put(nameOf(kind), previous.lines(kind));
        }
        names.put("errors", previous.errors());
        names.put("exit_status", previous.exitStatus());
        names.put("files_retrieved", previous.filesRetrieved());
        names.put("nr", previous.entryNumber());
        names.put("is_windows", File.separatorChar == '\\');
        names.put("rows", result.getRows().toArray());
        names.put("previous_result", result);
        names.put("parent_job", job);
        names.put("_entry_", job);
        boolean success = Rhino.isTrue(script, names, run.libraries());
        return result.edited().with(success, 0);
    }

    @Override
    public void check(Draft draft) {
        new Syntax(draft.code(), "the script");
    }

    @Override
    public List<String> givenNames() {
        return Stream.concat(
                        Stream.of(
                                "errors",
                                "exit_status",
                                "files_retrieved",
                                "nr",
                                "is_windows",
                                "rows",
                                "previous_result",
                                "parent_job"),
                        Stream.of(Result.Lines.values()).map(Evaluation::nameOf))
                .toList();
    }

    private static String nameOf(Result.Lines kind) {
        return "lines_" + kind.name().toLowerCase(Locale.ROOT);
    }
}
