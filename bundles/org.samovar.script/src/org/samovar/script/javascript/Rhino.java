package org.samovar.script.javascript;

import java.util.Map;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.WrappedException;
import org.samovar.core.SamovarException;

/** Runs JavaScript. It is apart from the entry, so that opening a job does not load the interpreter. */
final class Rhino extends ContextFactory {
    private static final int INSTRUCTIONS_BETWEEN_CHECKS = 100_000;
    private static final int MAX_CALL_DEPTH = 5000;

    /** An error, since a script can catch an exception. */
    private static final class Interrupted extends Error {
        private static final long serialVersionUID = 1L;
    }

    private Rhino() {}

    static boolean isTrue(String script, Map<String, Object> names) throws InterruptedException {
        try (Context context = new Rhino().enterContext()) {
            // A script that runs once ends sooner than it compiles.
            context.setInterpretedMode(true);
            context.setLanguageVersion(Context.VERSION_1_8);
            context.setInstructionObserverThreshold(INSTRUCTIONS_BETWEEN_CHECKS);
            context.setMaximumInterpreterStackDepth(MAX_CALL_DEPTH);
            Scriptable scope = context.initStandardObjects();
            names.forEach((name, value) -> scope.put(name, scope, Context.javaToJS(value, scope)));
            return Context.toBoolean(context.evaluateString(scope, script, "script", 1, null));
        } catch (RhinoException e) {
            String problem = e instanceof WrappedException wrapped
                    ? SamovarException.describe(wrapped.getWrappedException())
                    : e.details();
            throw new SamovarException("Line " + e.lineNumber() + " of the script: " + problem, e);
        } catch (Interrupted e) {
            throw new InterruptedException();
        }
    }

    @Override
    protected void observeInstructionCount(Context context, int count) {
        if (Thread.interrupted()) {
            throw new Interrupted();
        }
    }
}
