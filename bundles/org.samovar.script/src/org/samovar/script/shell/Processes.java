package org.samovar.script.shell;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.samovar.core.file.Encodings;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** Runs a process with its output in the log. */
final class Processes {
    private static final long GRACE_MILLISECONDS = 5000;

    private Processes() {}

    /** Returns the exit status. An interrupt ends the process and all that it has started. */
    static int run(ProcessBuilder builder, Log log) throws IOException, InterruptedException {
        Process process = builder.start();
        process.getOutputStream().close();
        List<Thread> readers = List.of(
                copyToLog(process.getInputStream(), log, LogLevel.BASIC, "(stdout) "),
                copyToLog(process.getErrorStream(), log, LogLevel.ERROR, "(stderr) "));
        try {
            int status = process.waitFor();
            for (Thread reader : readers) {
                reader.join();
            }
            return status;
        } catch (InterruptedException e) {
            end(process);
            throw e;
        }
    }

    private static Thread copyToLog(InputStream output, Log log, LogLevel level, String mark) {
        Thread thread = new Thread(
                () -> {
                    try (BufferedReader lines =
                            new BufferedReader(new InputStreamReader(output, Encodings.named("")))) {
                        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                            log.write(level, mark + line);
                        }
                    } catch (IOException e) {
                        log.write(LogLevel.DETAILED, mark + "ends early: " + e.getMessage());
                    }
                },
                log.subject() + " " + mark.strip());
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
