package org.samovar.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Jvm;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** A folder of outputs that hold yesterday's content, an input for today's, and a temporary folder. */
final class Site {
    static final int ROWS = 30_000;

    private static final String BEFORE = "as it was\n";
    private static final String UNUSED_CONNECTION =
            "<connection><name>db</name><type>H2</type><database>mem:unused</database></connection>";

    private final Path root;
    private final List<FileOutput> outputs;

    Site(Path root, FileOutput... outputs) throws IOException {
        this.root = root;
        this.outputs = List.of(outputs);
        Files.createDirectories(out());
        Files.createDirectories(temporary());
        Random random = new Random(1);
        Files.write(
                input(),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> row + ";n" + Long.toHexString(random.nextLong()))
                        .toList());
        reset();
    }

    Path out() {
        return root.resolve("out");
    }

    Path temporary() {
        return root.resolve("tmp");
    }

    Path input() {
        return root.resolve("in.csv");
    }

    void reset() throws IOException {
        for (FileOutput output : outputs) {
            Files.writeString(out().resolve(output.file()), BEFORE);
        }
    }

    /** A step "read" with the fields id and name. */
    static Ktr reading(Path... files) {
        String names = Stream.of(files)
                .map(file -> Ktr.tag("name", file) + "<filemask/><file_required>Y</file_required>")
                .collect(Collectors.joining());
        return new Ktr()
                .step(
                        "read",
                        "TextFileInput",
                        "<separator>;</separator><file>" + names + "<type>CSV</type></file><fields>"
                                + "<field><name>id</name><type>Integer</type></field><field><name>name</name><type>String</type></field></fields>");
    }

    /** Has the step added last copy its rows to every output, and saves the transformation. */
    Path writingAll(Ktr ktr) {
        String last = ktr.stepNames().get(ktr.stepNames().size() - 1);
        ktr.copyingRows().connection(UNUSED_CONNECTION);
        outputs.forEach(output -> output.addTo(ktr, last, out()));
        return ktr.saveIn(root);
    }

    List<String> command(Path file, String... arguments) {
        return Jvm.command(
                file,
                Stream.concat(Stream.of("-Djava.io.tmpdir=" + temporary()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    Jvm start(List<String> command) throws IOException {
        return new Jvm(command, Map.of(), root.resolve("log.txt"));
    }

    boolean isUntouched(FileOutput output) throws IOException {
        return Arrays.equals(BEFORE.getBytes(StandardCharsets.UTF_8), Files.readAllBytes(out().resolve(output.file())));
    }

    long size(FileOutput output) throws IOException {
        return Files.size(out().resolve(output.file()));
    }

    void assertUntouched() throws IOException {
        for (FileOutput output : outputs) {
            assertTrue(isUntouched(output), output.file());
        }
        assertNothingLeft();
    }

    void assertNothingLeft() throws IOException {
        assertEquals(
                outputs.stream().map(FileOutput::file).collect(Collectors.toSet()),
                Set.of(out().toFile().list()));
        try (Stream<Path> all = Files.walk(temporary())) {
            assertEquals(List.of(), all.filter(Files::isRegularFile).toList());
        }
    }

    /** A plain run writes every output, and clears what the one before has left. */
    void assertNextRunSucceeds() throws IOException {
        RunOptions options = new RunOptions().tuning(new Tuning(4096, 2, 64 << 20, 1 << 20, temporary()));
        Trial.run(writingAll(reading(input())), options).succeeded();
        for (FileOutput output : outputs) {
            assertTrue(size(output) > ROWS, output.file());
        }
        assertNothingLeft();
    }
}
