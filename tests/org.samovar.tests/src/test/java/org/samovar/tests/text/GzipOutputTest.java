package org.samovar.tests.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

class GzipOutputTest {
    /** Batches that were packed ahead stand between lines that were not, and the footer repeats the header. */
    @ParameterizedTest
    @ValueSource(ints = {0, 9000})
    void holdsWhatThePlainFileHolds(int splitEvery, @TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("in.csv"),
                IntStream.range(0, 20_000)
                        .mapToObj(id -> "tea number " + id + "\n")
                        .collect(Collectors.joining()));
        Ktr ktr = new Ktr()
                .step(
                        "read",
                        "CsvInput",
                        "<filename>${DIR}/in.csv</filename><separator>,</separator>"
                                + "<fields><field><name>a rather long title</name></field></fields>");
        for (String compression : List.of("None", "GZip")) {
            ktr.step(
                    compression,
                    "TextFileOutput",
                    "<header>Y</header><footer>Y</footer><format>UNIX</format>" + Ktr.tag("compression", compression)
                            + "<file>" + Ktr.tag("name", "${DIR}/" + compression + "/out")
                            + Ktr.tag("splitevery", splitEvery) + "</file>");
        }
        Trial.run(ktr.hops("read", "None", "GZip"), folder, new RunOptions()).succeeded();

        List<Path> plain = filesIn(folder.resolve("None"));
        List<Path> packed = filesIn(folder.resolve("GZip"));
        assertEquals(splitEvery == 0 ? 1 : 3, packed.size());
        for (int i = 0; i < packed.size(); i++) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(packed.get(i)))) {
                assertEquals(Files.readString(plain.get(i)), new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
