package org.samovar.cli;

import java.util.List;
import org.samovar.engine.Registry;

/** The command that runs a job. */
public final class Kitchen {
    private Kitchen() {}

    /** Runs with the steps and entries on the class path, and exits. */
    public static void main(String[] arguments) {
        System.exit(run(List.of(arguments), Registry.onClassPath(Kitchen.class.getClassLoader())));
    }

    /** Does what the arguments say, on {@code System.out} and {@code System.err}, and returns the exit code. */
    public static int run(List<String> arguments, Registry registry) {
        return Command.run(Tool.KITCHEN, arguments, registry);
    }
}
