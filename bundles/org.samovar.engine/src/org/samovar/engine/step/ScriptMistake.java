package org.samovar.engine.step;

import org.samovar.core.OnFirstRowException;

/** Code that cannot be compiled. Lines and columns count from 1. */
public final class ScriptMistake extends OnFirstRowException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;
    private final String problem;

    /** The subject says which code it is, such as "The formula for 'total'". */
    public ScriptMistake(String subject, int line, int column, String problem, Throwable cause) {
        super(subject + ", line " + line + ", column " + column + ": " + problem, cause);
        this.line = line;
        this.column = column;
        this.problem = problem;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    public String problem() {
        return problem;
    }
}
