package org.samovar.script.kettle;

import org.samovar.engine.RunContext;
import org.samovar.engine.VariableScope;
import org.samovar.engine.log.LogLevel;

/** The variables and the log of a step, a transformation or a job, with Kettle's names for its methods. */
public class VariableSpace {
    private final RunContext run;
    private final VariableScope reach;

    /** With a null reach, a variable is set only for the step. */
    protected VariableSpace(RunContext run, VariableScope reach) {
        this.run = run;
        this.reach = reach;
    }

    public String getVariable(String name) {
        return run.variables().get(name);
    }

    public String getVariable(String name, String ifAbsent) {
        return getVariable(name) == null ? ifAbsent : getVariable(name);
    }

    public void setVariable(String name, String value) {
        if (reach == null) {
            run.variables().set(name, value);
        } else {
            run.setVariable(name, value, reach);
        }
    }

    public String[] listVariables() {
        return run.variables().all().keySet().toArray(String[]::new);
    }

    public String environmentSubstitute(String text) {
        return text == null ? null : run.variables().expand(text);
    }

    public String getParameterValue(String name) {
        return run.invocation().parameters().getOrDefault(name, getVariable(name));
    }

    public String getName() {
        return run.invocation().file().name();
    }

    public String[] getArguments() {
        return run.invocation().arguments().toArray(String[]::new);
    }

    public VariableSpace getLogChannel() {
        return this;
    }

    public boolean isDetailed() {
        return run.log().shows(LogLevel.DETAILED);
    }

    public boolean isDebug() {
        return run.log().shows(LogLevel.DEBUG);
    }

    public boolean isRowLevel() {
        return run.log().shows(LogLevel.ROWLEVEL);
    }

    public void logError(String message) {
        run.log().write(LogLevel.ERROR, String.valueOf(message));
    }

    public void logError(String message, Throwable cause) {
        run.log().failure(message + ": " + cause, cause);
    }

    public void logMinimal(String message) {
        run.log().write(LogLevel.MINIMAL, String.valueOf(message));
    }

    public void logBasic(String message) {
        run.log().write(LogLevel.BASIC, String.valueOf(message));
    }

    public void logDetailed(String message) {
        run.log().write(LogLevel.DETAILED, String.valueOf(message));
    }

    public void logDebug(String message) {
        run.log().write(LogLevel.DEBUG, String.valueOf(message));
    }

    public void logRowlevel(String message) {
        run.log().write(LogLevel.ROWLEVEL, String.valueOf(message));
    }
}
