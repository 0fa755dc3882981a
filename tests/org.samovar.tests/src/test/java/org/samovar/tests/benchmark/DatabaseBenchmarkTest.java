package org.samovar.tests.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.tests.kit.Server;

class DatabaseBenchmarkTest {
    /** Of 60 rows 40 are there before, 10 of them with another region. A dimension has a row for the unknown too. */
    @Test
    void eachStepDoesItsWork(@TempDir Path folder) throws IOException {
        DatabaseBenchmark benchmark = new DatabaseBenchmark(folder, 60);
        for (Server server : Server.running()) {
            assertEquals(
                    List.of(60L, 40L, 0L, 40L, 71L, 41L, 70L),
                    benchmark.measure(server, 1).values().stream()
                            .map(DatabaseBenchmark.Measure::tableRows)
                            .toList(),
                    server.name());
        }
    }
}
