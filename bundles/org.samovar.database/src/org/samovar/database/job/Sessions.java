package org.samovar.database.job;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.sql.Database;

/** Lends an entry a connection. */
final class Sessions {
    private Sessions() {}

    /** Drivers do not heed an interrupt, so the work has a thread of its own, and a stop cancels its statement. */
    static <T> T with(EntryRun run, String connection, Function<Database, T> work) throws InterruptedException {
        try (Database database = run.connections().open(connection, run.conversions())) {
            FutureTask<T> task = new FutureTask<>(() -> work.apply(database));
            Thread thread = new Thread(task, run.name() + " - database");
            thread.start();
            try {
                return task.get();
            } catch (InterruptedException e) {
                database.interrupt();
                throw e;
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) e.getCause();
            } finally {

                thread.join();
            }
        }
    }
}
