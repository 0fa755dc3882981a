package org.samovar.engine;

import java.util.List;
import java.util.Map;
import org.samovar.core.variable.Variables;
import org.samovar.engine.log.Log;

/**
 * One start of a transformation or job.
 *
 * @param variables what it inherits
 * @param parameters values for the parameters that it declares; an absent or empty one gives the default
 * @param previous the result of the entry before it
 */
public record Invocation(
        FlowFile file,
        Map<String, String> variables,
        Map<String, String> parameters,
        List<String> arguments,
        Result previous,
        Log log) {
    /** The variables that a child starts with. Unless it gets all, only the names that are known outside its caller. */
    public static Map<String, String> inherited(Variables caller, Variables globals, boolean all) {
        Map<String, String> inherited = caller.all();
        if (!all) {
            inherited.keySet().removeIf(name -> globals.get(name) == null && !name.startsWith("Internal."));
        }
        return inherited;
    }

    public Invocation withPrevious(Result value) {
        return new Invocation(file, variables, parameters, arguments, value, log);
    }

    public Invocation withLog(Log value) {
        return new Invocation(file, variables, parameters, arguments, previous, value);
    }
}
