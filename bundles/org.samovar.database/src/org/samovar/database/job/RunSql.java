package org.samovar.database.job;

import java.io.IOException;
import org.samovar.database.script.Scripts;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(name = "SQL", category = Entry.Category.DATABASE, summary = "Runs an SQL script.")
public record RunSql(
        @Refers(Refers.To.CONNECTION) String connection,

        @Label("SQL") @Shown(Shown.As.SQL) @AppliesIf("!fromFile")
        String sql,

        @Xml("sqlfromfile") @Spelling({"T", "F"}) @Label("Take it from a file")
        boolean fromFile,

        @Xml("sqlfilename") @Refers(Refers.To.FILE) @Expand @AppliesIf("fromFile")
        String file,

        @Xml("useVariableSubstitution") @Spelling({"T", "F"}) @Label("Replace variables in the SQL")
        boolean replaceVariables,

        @Xml("sendOneStatement") @Spelling({"T", "F"}) @Label("Send it as one statement")
        boolean singleStatement)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        String text = fromFile ? Scripts.read(run.files().resolve(file)) : sql;
        String script = replaceVariables ? run.variables().expand(text) : text;
        Sessions.with(run, connection, database -> Scripts.run(database, script, singleStatement, null));
        return previous.withSuccess(previous.errors() == 0);
    }
}
