package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Starts a workbench that has the bundle org.samovar.tests.probe. */
final class Workbench {
    private static final Pattern LOGGED_ERROR = Pattern.compile("!ENTRY \\S+ 4 ");

    private Workbench() {}

    /** Checks that a transformation opens in its editor and runs through Run As, and that no error is logged. */
    static Command.Result opensAndRuns(Command start, Path home, String... arguments)
            throws IOException, InterruptedException {
        Path written = home.resolve("teas.txt");
        Command.Result result = start.onScreen()
                .atHome(
                        home,
                        "-Dprobe.file=" + Command.copy("write.ktr", home),
                        "-Dprobe.result=" + written,
                        "-Declipse.consoleLog=true")
                .run(arguments)
                .exitedWith(0)
                .printed("editor: org.samovar.ui.editor.FlowEditor");
        assertEquals("assam\n", Files.readString(written));
        assertFalse(LOGGED_ERROR.matcher(result.output()).find(), result.output());
        return result;
    }
}
