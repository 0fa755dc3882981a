package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.tests.kit.Jvm;

/** Git calls {@code -diff} as its diff driver and as its difftool. */
class GitTest {
    @TempDir
    Path folder;

    @Test
    void filesThatAreChangedAddedDeletedRenamedOrBrokenAreTold() throws IOException, InterruptedException {
        Project project = new Project(folder).withSamples();
        String pan = Jvm.command(folder, "-XX:TieredStopAtLevel=1").stream()
                .filter(word -> !word.startsWith("-file="))
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" ", "", " -diff"));
        project.write(".gitattributes", "*.ktr diff=samovar\n*.kjb diff=samovar\n");
        git("init");

        git("config", "difftool.samovar.cmd", pan + " \"$LOCAL\" \"$REMOTE\"");
        git("add", ".");
        String tree = git("write-tree").strip();
        project.edit("orders-summary.ktr", "<text>shipped", "<text>paid");
        project.edit("calendar.ktr", "<transformation>", "<<<<<<< HEAD");
        Files.move(folder.resolve("greetings.ktr"), folder.resolve("hello world.ktr"));
        Files.delete(folder.resolve("nightly.kjb"));
        project.write("-level=new.ktr", "<transformation><step><name>only</name></step></transformation>");
        git("add", "--all");

        String shown = git("difftool", "--no-prompt", "--tool=samovar", tree, "--", "orders-summary.ktr");
        assertTrue(shown.startsWith("~ Step 'Shipped only' changed"), shown);

        git("config", "diff.samovar.command", pan);
        String driven = git("diff", "--cached", tree);
        for (String part : List.of(
                "diff a/-level=new.ktr b/-level=new.ktr\n+ Transformation added\n+ Step 'only' added",
                "Cannot compare b/calendar.ktr: Bad XML",
                "diff a/greetings.ktr b/hello world.ktr\nNo difference in meaning.",
                "diff a/nightly.kjb b/nightly.kjb\n- Job removed",
                "shipped -> paid")) {
            assertTrue(driven.contains(part), part + " is not in " + driven);
        }
    }

    private String git(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
        // The repository and the settings of whoever runs the tests must not count.
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
