package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The engine's list of which jar has which type is what the jars' indexes say. */
class PartsTest {
    private static final Path BUNDLES = Path.of("../../bundles");
    private static final Path LIST = BUNDLES.resolve("org.samovar.engine/src/org/samovar/engine/run/parts.txt");

    @Test
    void isCurrent() throws IOException {
        StringBuilder expected = new StringBuilder();
        for (String bundle : Stream.of(BUNDLES.toFile().list()).sorted().toList()) {
            for (String index : List.of("entries", "steps")) {
                Path file = BUNDLES.resolve(bundle, "META-INF/samovar", index + ".properties");
                if (Files.exists(file) && !bundle.equals("org.samovar.engine")) {
                    expected.append(Files.readAllLines(file).stream()
                            .map(line -> line.split("=")[0])
                            .sorted()
                            .collect(Collectors.joining(" ", bundle + " " + index + " ", "\n")));
                }
            }
        }
        if ("write".equals(System.getProperty("reference"))) {
            Files.writeString(LIST, expected);
        }
        assertEquals(expected.toString(), Files.readString(LIST), "Run: tests/quick test PartsTest -Dreference=write");
    }
}
