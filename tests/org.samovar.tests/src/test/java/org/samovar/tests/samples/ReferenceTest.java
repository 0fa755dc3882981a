package org.samovar.tests.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.samovar.tests.kit.Trial;

/** The reference under docs is what the declarations give. */
class ReferenceTest {
    private static final Path FOLDER = Path.of("../../docs/reference");

    @Test
    void isCurrent() throws IOException {
        Map<String, String> pages = new Reference(Trial.STEPS).pages();
        if ("write".equals(System.getProperty("reference"))) {
            Files.createDirectories(FOLDER);
            for (Map.Entry<String, String> page : pages.entrySet()) {
                Files.writeString(FOLDER.resolve(page.getKey()), page.getValue());
            }
        }
        assertEquals(pages.keySet(), Set.of(FOLDER.toFile().list()));
        for (Map.Entry<String, String> page : pages.entrySet()) {
            assertTrue(
                    page.getValue().equals(Files.readString(FOLDER.resolve(page.getKey()))),
                    page.getKey() + " is outdated. Run: tests/quick test ReferenceTest -Dreference=write");
        }
    }
}
