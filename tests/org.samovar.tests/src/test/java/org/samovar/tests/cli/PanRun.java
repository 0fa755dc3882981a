package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.samovar.cli.Pan;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Trial;

/** Pan, run in this JVM: its exit code, and what it printed on standard output and error. */
public record PanRun(int exit, String out, String err) {
    public static PanRun of(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        Region before = Region.fixed().enter();
        try {
            System.setOut(new PrintStream(out, false, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(err, false, StandardCharsets.UTF_8));
            int exit = Pan.run(List.of(arguments), Trial.STEPS);
            return new PanRun(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
            before.enter();
        }
    }

    public PanRun exits(int code) {
        assertEquals(code, exit, this::toString);
        return this;
    }

    public PanRun prints(String... texts) {
        for (String text : texts) {
            assertTrue(out.contains(text), () -> "'" + text + "' is not in the output of " + this);
        }
        return this;
    }

    public PanRun complains(String... texts) {
        for (String text : texts) {
            assertTrue(err.contains(text), () -> "'" + text + "' is not in the errors of " + this);
        }
        return this;
    }

    public PanRun lacks(String text) {
        assertFalse(out.contains(text) || err.contains(text), () -> "'" + text + "' is in " + this);
        return this;
    }
}
