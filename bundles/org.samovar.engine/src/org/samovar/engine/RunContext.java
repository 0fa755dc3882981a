package org.samovar.engine;

import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.engine.log.Log;
import org.samovar.engine.sql.Connections;

/** The engine's services to both a running step and a running job entry. */
public interface RunContext {
    /** The step's or entry's. */
    String name();

    /** How its transformation or job was started. */
    Invocation invocation();

    Variables variables();

    Conversions conversions();

    /** The classes that a script can name. */
    ClassLoader libraries();

    FileAccess files();

    Log log();

    Timekeeper clock();

    /** The connections that its file can use. */
    Connections connections();

    /** Sets a variable here, and in the jobs above as far as the scope reaches. Null removes it from those jobs. */
    void setVariable(String name, String value, VariableScope scope);

    /** A file as this step or entry lists it in a result. */
    default ResultFile resultFile(Location file, ResultFile.Kind kind) {
        return new ResultFile(file, kind, invocation().file().name(), name(), clock().millis());
    }
}
