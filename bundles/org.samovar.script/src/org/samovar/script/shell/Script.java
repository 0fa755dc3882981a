package org.samovar.script.shell;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.core.file.StageNames;

/** A program that can be started. One that is no local file is kept in a private temporary file until it is closed. */
final class Script implements Closeable {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int HEAD_BYTES = 4096;

    private final List<String> start;
    private final Path temporary;

    private Script(List<String> start, Path temporary) {
        this.start = start;
        this.temporary = temporary;
    }

    static Script ofText(String text) throws IOException {
        return ofContent((WINDOWS ? text : text.replaceAll("\r\n?", "\n")).getBytes(Encodings.named("")));
    }

    static Script ofFile(Location file) throws IOException {
        try (InputStream in = new BufferedInputStream(file.read())) {
            in.mark(HEAD_BYTES);
            String head = firstLine(in.readNBytes(HEAD_BYTES));
            if (!WINDOWS && head.endsWith("\r") && head.indexOf(0) < 0) {
                throw new IOException(
                        "The script " + file + " has Windows line ends (CRLF), which a shell takes as part"
                                + " of each command. Save it with Unix line ends (LF).");
            }
            if (file.localPath().isEmpty()) {
                in.reset();
                return ofContent(in.readAllBytes());
            }
        } catch (AccessDeniedException _) {
            return new Script(List.of(file.toString()), null);
        }
        if (!WINDOWS && !Files.isExecutable(file.localPath().get())) {
            throw new IOException("The script " + file + " is not executable. Run chmod +x on it.");
        }
        return new Script(List.of(file.toString()), null);
    }

    /** The interpreter is started by name, since a temporary folder often forbids running its files. */
    private static Script ofContent(byte[] content) throws IOException {
        Path file = WINDOWS ? Files.createTempFile("samovar", ".bat") : StageNames.createPrivate();
        Files.write(file, content);
        String head = firstLine(content);
        List<String> start = new ArrayList<>();
        if (!WINDOWS) {
            start.addAll(
                    head.startsWith("#!") ? List.of(head.substring(2).strip().split("\\s+", 2)) : List.of("/bin/sh"));
        }
        start.add(file.toString());
        return new Script(start, file);
    }

    private static String firstLine(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1).split("\n", 2)[0];
    }

    /** Each argument is one word, whatever it holds. */
    List<String> command(List<String> arguments) {
        List<String> command = new ArrayList<>(start);
        command.addAll(arguments);
        return command;
    }

    @Override
    public void close() throws IOException {
        if (temporary != null) {
            Files.deleteIfExists(temporary);
        }
    }
}
