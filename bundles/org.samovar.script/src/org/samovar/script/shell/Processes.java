package org.samovar.script.shell;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.samovar.core.file.Encodings;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Runs processes. */
public final class Processes {
    private static final long GRACE_MILLISECONDS = 5000;

    private static final long CHECK_MILLISECONDS = 200;

    private Processes() {}

    /** What a process printed, with a separator in place of each line end. */
    public record Captured(int status, String output, String errors) {}

    /** Puts the output into the log, and returns the exit status. An interrupt ends the process and all that it has started. */
    static int run(ProcessBuilder builder, Log log) throws IOException, InterruptedException {
        return run(
                builder,
                line -> log.write(LogLevel.BASIC, "(stdout) " + line),
                line -> log.write(LogLevel.ERROR, "(stderr) " + line),
                () -> {});
    }

    /** The check throws once the run has stopped. */
    public static Captured capture(List<String> command, String separator, Runnable stopCheck) throws IOException {
        StringJoiner output = new StringJoiner(separator);
        StringJoiner errors = new StringJoiner(separator);
        try {
            return new Captured(
                    run(new ProcessBuilder(command), output::add, errors::add, stopCheck),
                    output.toString(),
                    errors.toString());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The process was stopped.");
        }
    }

    private static int run(ProcessBuilder builder, Consumer<String> output, Consumer<String> errors, Runnable stopCheck)
            throws IOException, InterruptedException {
        Process process = builder.start();
        process.getOutputStream().close();
        List<Thread> readers = List.of(copy(process.getInputStream(), output), copy(process.getErrorStream(), errors));
        try {
            while (!process.waitFor(CHECK_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                stopCheck.run();
            }
            for (Thread reader : readers) {
                reader.join();
            }
            return process.exitValue();
        } catch (InterruptedException | RuntimeException e) {
            end(process);
            throw e;
        }
    }

    private static Thread copy(InputStream output, Consumer<String> taker) {
        Thread thread = new Thread(
                () -> {
                    try (BufferedReader lines =
                            new BufferedReader(new InputStreamReader(output, Encodings.named("")))) {
                        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                            taker.accept(line);
                        }
                    } catch (IOException e) {
                        taker.accept("(it ends early: " + e.getMessage() + ")");
                    }
                },
                "Output of a process");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void end(Process process) {
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        family.forEach(ProcessHandle::destroy);
        CompletableFuture<?>[] exits =
                family.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(exits)
                .completeOnTimeout(null, GRACE_MILLISECONDS, TimeUnit.MILLISECONDS)
                .join();
        family.forEach(ProcessHandle::destroyForcibly);
    }
}
