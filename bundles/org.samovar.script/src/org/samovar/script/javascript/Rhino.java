package org.samovar.script.javascript;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.ImporterTopLevel;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.WrappedException;
import org.mozilla.javascript.xmlimpl.XMLLibImpl;
import org.samovar.core.SamovarException;
import org.samovar.script.kettle.KettleNames;

/** Runs JavaScript. It is apart from the step and the entry, so that opening a file does not load the interpreter. */
final class Rhino extends ContextFactory {
    private static final int INSTRUCTIONS_BETWEEN_CHECKS = 100_000;
    private static final int MAX_CALL_DEPTH = 5000;

    private final Runnable stopCheck;
    private final Context context;
    private final Set<String> missing = new TreeSet<>();

    /** Carries a failure of the engine through a script, which can catch an exception but no error. */
    static final class Escape extends Error {
        private static final long serialVersionUID = 1L;

        Escape(RuntimeException cause) {
            super(cause);
        }
    }

    /** The check throws once the run has stopped. A script that runs once ends sooner than it compiles. */
    Rhino(boolean runsOften, ClassLoader libraries, Runnable stopCheck) {
        this.stopCheck = stopCheck;
        initApplicationClassLoader(libraries);
        context = makeContext();
        context.setInterpretedMode(!runsOften);
        context.setLanguageVersion(Context.VERSION_1_8);
        context.setInstructionObserverThreshold(INSTRUCTIONS_BETWEEN_CHECKS);
        if (!runsOften) {
            context.setMaximumInterpreterStackDepth(MAX_CALL_DEPTH);
        }
    }

    /** Works on any thread, but on one at a time. What a script throws becomes a message with its line. */
    <T> T within(Function<Context, T> work) {
        try (Context entered = enterContext(context)) {
            return work.apply(entered);
        } catch (RhinoException e) {
            throw new SamovarException(describe(e), e);
        } catch (Escape e) {
            throw (RuntimeException) e.getCause();
        }
    }

    ScriptableObject newScope() {
        ScriptableObject scope = new ImporterTopLevel(context);
        // Under OSGi, Rhino's own search for it finds nothing.
        if (!scope.has("XML", scope)) {
            XMLLibImpl.init(context, scope, false);
        }
        return scope;
    }

    Script compile(String code, String name) {
        KettleNames.Translation source = KettleNames.translate(code);
        missing.addAll(source.missing());
        return context.compileString(source.code(), name, 1, null);
    }

    String describe(RhinoException failure) {
        return messageOf(failure) + new KettleNames.Translation("", missing).hint();
    }

    private static String messageOf(RhinoException failure) {
        String problem = failure instanceof WrappedException wrapped
                ? SamovarException.describe(wrapped.getWrappedException())
                : failure.details();
        return StringUtils.capitalize(failure.sourceName()) + ", line " + failure.lineNumber()
                + (failure.columnNumber() > 0 ? ", column " + failure.columnNumber() : "") + ": " + problem;
    }

    static boolean isTrue(String script, Map<String, Object> names, ClassLoader libraries) throws InterruptedException {
        try {
            Rhino rhino = new Rhino(false, libraries, () -> {
                if (Thread.interrupted()) {
                    throw new CancellationException();
                }
            });
            return rhino.within(context -> {
                Scriptable scope = rhino.newScope();
                names.forEach((name, value) -> scope.put(name, scope, Context.javaToJS(value, scope)));
                return Context.toBoolean(rhino.compile(script, "the script").exec(context, scope, scope));
            });
        } catch (CancellationException _) {
            throw new InterruptedException();
        }
    }

    /** Runs a call to the engine, whose failure no script may catch. */
    static void escaping(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            throw new Escape(e);
        }
    }

    @Override
    protected void observeInstructionCount(Context current, int count) {
        escaping(stopCheck);
    }
}
