package org.samovar.engine;

import java.util.List;
import java.util.Map;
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
        Log log) {}
