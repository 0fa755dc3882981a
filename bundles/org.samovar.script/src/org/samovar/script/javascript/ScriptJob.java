package org.samovar.script.javascript;

import org.samovar.engine.VariableScope;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;

/** What a script knows as {@code parent_job} and {@code _entry_}. The methods have Kettle's names. */
public final class ScriptJob {
    private final EntryRun run;

    ScriptJob(EntryRun run) {
        this.run = run;
    }

    public String getVariable(String name) {
        return run.variables().get(name);
    }

    public String getVariable(String name, String absent) {
        return getVariable(name) == null ? absent : getVariable(name);
    }

    public void setVariable(String name, String value) {
        run.setVariable(name, value, VariableScope.PARENT_JOB);
    }

    public String[] listVariables() {
        return run.variables().all().keySet().toArray(String[]::new);
    }

    public String environmentSubstitute(String text) {
        return text == null ? null : run.variables().expand(text);
    }

    public String getParameterValue(String name) {
        return run.invocation().parameters().get(name);
    }

    public String getJobname() {
        return run.invocation().file().name();
    }

    public String getName() {
        return getJobname();
    }

    public String[] getArguments() {
        return run.invocation().arguments().toArray(String[]::new);
    }

    public void stopAll() {
        run.stopJob();
    }

    public ScriptJob getLogChannel() {
        return this;
    }

    public void logError(String message) {
        run.log().write(LogLevel.ERROR, message);
    }

    public void logMinimal(String message) {
        run.log().write(LogLevel.MINIMAL, message);
    }

    public void logBasic(String message) {
        run.log().write(LogLevel.BASIC, message);
    }

    public void logDetailed(String message) {
        run.log().write(LogLevel.DETAILED, message);
    }

    public void logDebug(String message) {
        run.log().write(LogLevel.DEBUG, message);
    }
}
