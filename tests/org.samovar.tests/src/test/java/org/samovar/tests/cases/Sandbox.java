package org.samovar.tests.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.samovar.tests.cases.Directive.Options;

/** The folder in which a case runs: its files before the run, and what is expected of them afterwards. */
final class Sandbox {
    private final Path root;
    private final Set<Path> expected = new HashSet<>();
    private Map<Path, String> before = Map.of();

    Sandbox(Path root) throws IOException {
        this.root = Files.createDirectories(root);
    }

    Path root() {
        return root;
    }

    /** Puts the folder in place of its variable. */
    List<String> expand(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace("${DIR}", root.toString()))
                .toList();
    }

    void addFolder(String name) throws IOException {
        Files.createDirectories(root.resolve(name));
    }

    void addFile(Directive file) throws IOException {
        Options options = file.options(1, "encoding", "crlf", "gzip");
        byte[] content = content(file, options);
        Files.createDirectories(outerFile(file).getParent());
        try (FileSystem archive = archiveOf(file)) {
            Path path = pathOf(file, archive);
            Files.createDirectories(path.getParent());
            try (OutputStream plain = Files.newOutputStream(path);
                    OutputStream out = options.has("gzip") ? new GZIPOutputStream(plain) : plain) {
                out.write(content);
            }
        }
    }

    /** Notes the files as they are just before the run. */
    void seal() throws IOException {
        before = snapshot();
    }

    void assertFile(Directive file) throws IOException {
        Options options = file.options(1, "encoding", "crlf", "gzip", "any-order");
        assertExists(outerFile(file));
        try (FileSystem archive = archiveOf(file);
                InputStream plain = Files.newInputStream(pathOf(file, archive));
                InputStream in = options.has("gzip") ? new GZIPInputStream(plain) : plain) {
            assertEquals(show(content(file, options), options), show(in.readAllBytes(), options), file.word(0));
        }
    }

    void assertExists(Path name) throws IOException {
        Path path = root.resolve(name);
        assertTrue(
                Files.exists(path),
                "There is no " + path + ", only " + snapshot().keySet());
        for (Path part = path; part != null; part = part.getParent()) {
            expected.add(part);
        }
    }

    void assertGone(String name) {
        Path path = root.resolve(name);
        assertTrue(before.containsKey(path) && !Files.exists(path), name + " was to exist and then be gone");
        before.keySet().stream().filter(old -> old.startsWith(path)).forEach(expected::add);
    }

    void assertUntouched(String name) throws IOException {
        assertEquals(before.get(root.resolve(name)), snapshot().get(root.resolve(name)), name);
    }

    void assertNoOtherChange() throws IOException {
        Map<Path, String> was = new TreeMap<>(before);
        Map<Path, String> is = snapshot();
        was.keySet().removeAll(expected);
        is.keySet().removeAll(expected);
        assertEquals(was.keySet(), is.keySet(), "The files that the case does not expect to change");
        was.forEach((path, content) -> assertEquals(content, is.get(path), "The unexpected change of " + path));
    }

    private Path outerFile(Directive file) {
        return root.resolve(file.word(0).split("!")[0]);
    }

    /** Null for a plain file. */
    private FileSystem archiveOf(Directive file) throws IOException {
        return file.word(0).contains("!") ? FileSystems.newFileSystem(outerFile(file), Map.of("create", true)) : null;
    }

    private Path pathOf(Directive file, FileSystem archive) {
        return archive == null
                ? outerFile(file)
                : archive.getPath("/", file.word(0).split("!")[1]);
    }

    private byte[] content(Directive file, Options options) {
        Charset charset = Charset.forName(options.value("encoding").orElse("UTF-8"));
        return Escapes.bytes(expand(file.body()), options.has("crlf") ? "\r\n" : "\n", charset);
    }

    private static String show(byte[] content, Options options) {
        Stream<String> lines = Escapes.show(content).lines();
        return (options.has("any-order") ? lines.sorted() : lines).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private Map<Path, String> snapshot() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                files.put(path, Files.isDirectory(path) ? "a folder" : Escapes.show(Files.readAllBytes(path)));
            }
        }
        return files;
    }
}
