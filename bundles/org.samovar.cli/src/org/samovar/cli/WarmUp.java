package org.samovar.cli;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.samovar.engine.Registry;

/** Runs samples that cover the common steps. The launch scripts put the classes that this loads into their archive. */
public final class WarmUp {
    private static final List<String> SAMPLES =
            List.of("calendar.ktr", "clean-contacts.ktr", "greetings.ktr", "orders-summary.ktr", "unpaid-invoices.ktr");

    /** What talking to a database server loads, which no sample can. */
    private static final Pattern FOR_SERVERS = Pattern.compile(
            "(org/samovar/(database|engine/sql)/|com/mysql/cj/(?!x|protocol/x)|org/postgresql/(core|jdbc|util)/|sun/security/(ssl|ec|x509)/|com/sun/crypto/|javax/(net|crypto)/).*\\.class");

    private WarmUp() {}

    /** The arguments are the folder of the samples and a folder for their output. */
    public static void main(String[] arguments) throws IOException {
        Registry steps = Registry.onClassPath(WarmUp.class.getClassLoader());
        for (String sample : SAMPLES) {
            Pan.run(List.of("-file=" + Path.of(arguments[0], sample), "-param:OUTPUT=" + arguments[1]), steps);
        }
        Kitchen.run(List.of("-file=" + Path.of(arguments[0], "nightly.kjb"), "-param:OUTPUT=" + arguments[1]), steps);
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
            try (JarFile classes = new JarFile(jar)) {
                classes.stream().map(JarEntry::getName).forEach(WarmUp::loadIfForServers);
            }
        }
        try (ModuleReader classes =
                ModuleFinder.ofSystem().find("java.base").orElseThrow().open()) {
            classes.list().forEach(WarmUp::loadIfForServers);
        }
        // Exiting loads classes too.
        System.exit(0);
    }

    private static void loadIfForServers(String file) {
        if (FOR_SERVERS.matcher(file).matches()) {
            try {
                Class.forName(file.replace(".class", "").replace('/', '.'), false, WarmUp.class.getClassLoader());
            } catch (ClassNotFoundException | LinkageError e) {
                System.err.println("Left out of the archive: " + e);
            }
        }
    }
}
