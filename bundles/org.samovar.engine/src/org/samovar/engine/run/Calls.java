package org.samovar.engine.run;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.StepContext;

/** How a step finds and starts another transformation or job. */
public final class Calls {
    private static final int MAX_DEPTH = 100;
    private static final String DEPTH = "Internal.Call.Depth";

    private Calls() {}

    public static FlowFile find(TopRun top, Invocation caller, ChildReference reference, FlowKind kind) {
        try {
            return top.children().find(reference, kind, caller.file());
        } catch (IOException | SamovarException e) {
            throw new SetupException(SamovarException.describe(e), e);
        }
    }

    public static Invocation invocation(
            TopRun top, StepContext step, FlowFile child, Map<String, String> values, boolean inheritsAll) {
        String above = Objects.toString(step.variables().get(DEPTH), "");
        int depth = above.matches("\\d{1,3}") ? Integer.parseInt(above) + 1 : 1;
        if (depth > MAX_DEPTH) {
            throw new SetupException("Calls are nested more than " + MAX_DEPTH + " deep at " + child.location()
                    + ". Does it call itself without end?");
        }
        Map<String, String> variables = Invocation.inherited(step.variables(), top.globals(), inheritsAll);
        variables.putAll(values);
        variables.put(DEPTH, Integer.toString(depth));
        Invocation caller = step.invocation();
        return new Invocation(
                child, variables, inheritsAll ? variables : values, caller.arguments(), Result.EMPTY, caller.log());
    }
}
