package org.samovar.script.java;

import java.util.Objects;
import java.util.stream.Stream;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.commons.compiler.Location;
import org.codehaus.janino.ClassBodyEvaluator;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.SamovarException;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.script.kettle.KettleException;
import org.samovar.script.kettle.KettleNames;

/** Compiles users' Java with Janino. */
final class JavaSource {
    private JavaSource() {}

    /** The user's code, and what is generated around it. */
    record Body(String before, String users, String after) {}

    /** Compiles the body of a class. Each of the three parts starts a line, and the first has at most one. */
    static Class<?> compile(String subject, String name, Class<?> parent, Body body, ClassLoader libraries) {
        int linesBefore = body.before.isEmpty() ? 0 : 1;
        String[] usersLines = body.users.stripTrailing().split("\r\n?|\n");
        KettleNames.Translation source =
                KettleNames.translate(body.before + "\n".repeat(linesBefore) + body.users + "\n" + body.after);
        ClassBodyEvaluator compiler = new ClassBodyEvaluator();
        compiler.setParentClassLoader(libraries);
        compiler.setClassName(name);
        compiler.setExtendedClass(parent);
        compiler.setDefaultImports(KettleNames.PACKAGE + ".*");
        compiler.setDebuggingInformation(true, true, false);
        compiler.setTargetVersion(8);
        try {
            compiler.cook(source.code());
            return compiler.getClazz();
        } catch (CompileException e) {
            Location at = Objects.requireNonNullElse(e.getLocation(), new Location(null, 1, 1));
            String problem = e.getMessage()
                    .replaceFirst("^Line \\d+, Column \\d+: ", "")
                    .replace(KettleNames.PACKAGE + ".", "")
                    .replaceFirst("^Expression (\".*\") is not an rvalue", "There is no field or variable $1");
            // What is left open shows only in the generated code that follows.
            int line = Math.max(1, Math.min(at.getLineNumber() - linesBefore, usersLines.length));
            int column =
                    line == at.getLineNumber() - linesBefore ? at.getColumnNumber() : usersLines[line - 1].length() + 1;
            throw new ScriptMistake(subject, line, column, problem + source.hint(), e);
        } catch (InternalCompilerException | LinkageError e) {
            throw new OnFirstRowException(subject + " cannot be compiled: " + e.getMessage(), e);
        }
    }

    /** What user code threw, with its line. */
    static String describe(Throwable failure, String className, int linesBefore) {
        String place = Stream.of(failure.getStackTrace())
                .filter(frame -> frame.getClassName().split("\\$")[0].equals(className))
                .findFirst()
                .map(frame -> "Line " + (frame.getLineNumber() - linesBefore) + ": ")
                .orElse("");
        return place
                + (failure instanceof SamovarException || failure instanceof KettleException
                        ? failure.getMessage()
                        : failure.toString());
    }
}
