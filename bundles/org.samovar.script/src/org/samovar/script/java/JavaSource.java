package org.samovar.script.java;

import java.util.stream.Stream;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.ClassBodyEvaluator;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.SamovarException;
import org.samovar.script.kettle.KettleException;
import org.samovar.script.kettle.KettleNames;

/** Compiles users' Java with Janino. */
final class JavaSource {
    private JavaSource() {}

    /**
     * Compiles the body of a class. Messages count lines from the first, so generated code belongs at the end of the
     * body, or on that many lines before the user's.
     */
    static Class<?> compile(
            String subject, String name, Class<?> parent, String body, int linesBefore, ClassLoader libraries) {
        KettleNames.Translation source = KettleNames.translate(body);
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
            String place = e.getLocation() == null
                    ? ""
                    : ", line " + Math.max(1, e.getLocation().getLineNumber() - linesBefore) + ", column "
                            + e.getLocation().getColumnNumber();
            String problem =
                    e.getMessage().replaceFirst("^Line \\d+, Column \\d+: ", "").replace(KettleNames.PACKAGE + ".", "");
            throw new OnFirstRowException(subject + place + ": " + problem + source.hint(), e);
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
