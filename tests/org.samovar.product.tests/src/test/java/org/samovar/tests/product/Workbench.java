package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Starts a workbench that has the bundle org.samovar.tests.probe. */
final class Workbench {
    private Workbench() {}

    /** Checks that a transformation opens in its editor and runs through Run As. */
    static Command.Result opensAndRuns(Command start, Path home, String... arguments)
            throws IOException, InterruptedException {
        Command.Result result = start.onScreen()
                .atHome(home, "-Dprobe.file=" + Command.copy("write.ktr", home))
                .run(arguments)
                .exitedWith(0)
                .printed("editor: org.samovar.ui.editor.FlowEditor");
        assertEquals(List.of("dialog: Run"), result.linesStarting("dialog: "), result.output());
        assertEquals("assam\n", Files.readString(home.resolve("teas.txt")));
        return result;
    }
}
