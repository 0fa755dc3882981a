package org.samovar.tests.samples;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each Java example in the docs is an excerpt of a source that the tests compile and run. */
class DocsTest {
    private static final Path ROOT = Path.of("../..");
    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    @Test
    void javaExamplesStandInTheTests() throws IOException {
        String sources =
                withoutSpaces(contentOf(ROOT.resolve("tests"), ".java") + contentOf(ROOT.resolve("examples"), ".java"));
        List<String> examples = EXAMPLE.matcher(contentOf(ROOT.resolve("docs"), ".md"))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertFalse(examples.isEmpty());
        for (String example : examples) {
            assertTrue(sources.contains(withoutSpaces(example)), () -> "No test has this example:\n" + example);
        }
    }

    private static String contentOf(Path folder, String extension) throws IOException {
        StringBuilder content = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(extension)).toList()) {
                content.append(Files.readString(file));
            }
        }
        return content.toString();
    }

    private static String withoutSpaces(String text) {
        return text.replaceAll("\\s", "");
    }
}
