package org.samovar.engine.step.common;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.samovar.core.SamovarException;

/** Compiles the regular expressions that users type. */
public final class Patterns {
    private Patterns() {}

    public static Pattern compile(String expression, int flags) {
        try {
            return Pattern.compile(expression, flags);
        } catch (PatternSyntaxException e) {
            throw new SamovarException("'" + expression + "' is no regular expression: " + e.getDescription() + ".", e);
        }
    }
}
