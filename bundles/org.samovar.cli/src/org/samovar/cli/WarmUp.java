package org.samovar.cli;

import java.nio.file.Path;
import java.util.List;
import org.samovar.engine.Registry;

/** Runs samples that cover the common steps. The launch scripts put the classes that this loads into their archive. */
public final class WarmUp {
    private static final List<String> SAMPLES =
            List.of("calendar.ktr", "clean-contacts.ktr", "orders-summary.ktr", "unpaid-invoices.ktr");

    private WarmUp() {}

    /** The arguments are the folder of the samples and a folder for their output. */
    public static void main(String[] arguments) {
        Registry steps = Registry.onClassPath(WarmUp.class.getClassLoader());
        for (String sample : SAMPLES) {
            Pan.run(List.of("-file=" + Path.of(arguments[0], sample), "-param:OUTPUT=" + arguments[1]), steps);
        }
        Kitchen.run(List.of("-file=" + Path.of(arguments[0], "nightly.kjb"), "-param:OUTPUT=" + arguments[1]), steps);
        // Exiting loads classes too.
        System.exit(0);
    }
}
