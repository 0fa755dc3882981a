package org.samovar.tests.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeBenchmarkTest {
    @Test
    void everyShapeAgreesWithItsCounterpart(@TempDir Path folder) throws IOException, InterruptedException {
        // This scale gives 20,000 groups, which is more than one page of totals.
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        ShapeBenchmark.run(folder, 0.004, List.of(), new PrintStream(table, true, StandardCharsets.UTF_8));
        assertEquals(
                List.copyOf(new Shapes(new SalesFiles(folder), 1).byName().keySet()),
                table.toString(StandardCharsets.UTF_8)
                        .lines()
                        .skip(1)
                        .map(line -> line.split(" ")[0])
                        .toList());
    }
}
