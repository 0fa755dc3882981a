package org.samovar.engine.journal;

import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Result;
import org.samovar.engine.RunStamp;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogTail;
import org.samovar.engine.run.LogTables;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Database;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.LogTable;
import org.samovar.model.ModelFactory;
import org.samovar.model.Transformation;

/** What one run of a transformation or job writes to its log tables. Each write has a connection of its own. */
public final class Journal {
    private static final int PARTS_HELD = 1000;

    private final boolean isJob;
    private final String name;
    private final String keyId;
    private final String nameId;
    private final Optional<LogTarget> runs;
    private final Optional<LogTarget> parts;
    private final EndDate endDate;
    private final TopRun top;
    private final Function<String, Database> databases;
    private final Log log;
    private final LogTail tail;
    private final long startMillis;
    private final List<Map<String, Object>> heldParts = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile RunStamp stamp;
    private String channel;
    private Thread ticker;

    /** The caller holds the model's lock. */
    public Journal(Flow model, Variables variables, TopRun top, Connections connections, Log given) {
        this.top = top;
        databases = connections::open;
        isJob = model instanceof Job;
        name = model.getName();
        keyId = isJob ? "ID_JOB" : "ID_BATCH";
        nameId = isJob ? "JOBNAME" : "TRANSNAME";
        // A preview is no run to be remembered.
        Predicate<LogTarget> kept = target -> top.host().publishes() && isDefined(target, connections, given);
        runs = LogTarget.of(runLog(model), isJob ? "JOB" : "TRANS", variables).filter(kept);
        parts = (model instanceof Job job
                        ? LogTarget.of(job.getEntryLog(), "JOBENTRY", variables)
                        : LogTarget.of(((Transformation) model).getStepLog(), "STEP", variables))
                .filter(kept);
        endDate = model instanceof Transformation steps ? EndDate.of(steps) : EndDate.NONE;
        tail = new LogTail(given.sink(), runs.map(LogTarget::mostLines).orElse(1));
        log = runs.isEmpty() ? given : given.to(tail);
        startMillis = top.host().clock().millis();
        stamp = RunStamp.unlogged(startMillis);
        LogTables.warnOfUnwritten(model, log);
    }

    /** Files that were copied from another project often name its connection still, which Kettle passes over. */
    private static boolean isDefined(LogTarget target, Connections connections, Log log) {
        boolean defined = connections.isDefined(target.connection());
        if (!defined) {
            log.warn("The log table " + target.table() + " is not written: its connection, '" + target.connection()
                    + "', is not defined.");
        }
        return defined;
    }

    /** Files of Kettle 3 name the table in other tags. */
    private static LogTable runLog(Flow model) {
        if (model.getRunLog() != null) {
            return model.getRunLog();
        }
        LogTable old = ModelFactory.eINSTANCE.createLogTable();
        old.setConnection(model.getOldLogConnection());
        old.setTable(model.getOldLogTable());
        return old;
    }

    public boolean isKept() {
        return runs.isPresent() || parts.isPresent();
    }

    /** The run logs here, so that its lines reach the table. */
    public Log log() {
        return log;
    }

    public RunStamp stamp() {
        return stamp;
    }

    /** Numbers the run and records its start. The progress is asked for at the table's interval. */
    public void begin(Supplier<Result> progress) {
        channel = isKept() ? UUID.randomUUID().toString() : "";
        runs.ifPresent(target -> write(target, rows -> {
            long from = rows.lastRangeEnd(nameId, name).orElse(stamp.rangeStart());
            stamp = new RunStamp(0, from, endDate.find(from, startMillis, databases));
            if (rows.column(keyId).isPresent()) {
                // An embedded database has no lock on a table, but is only used from here.
                synchronized (Journal.class) {
                    rows.insertNumbered(keyId, number -> {
                        stamp = new RunStamp(number, from, stamp.rangeEnd());
                        return runRow("start", Result.EMPTY);
                    });
                }
            } else {
                rows.insert(runRow("start", Result.EMPTY));
            }
            if (target.intervalSeconds() > 0) {
                ticker = new Thread(() -> tick(target, progress), name + " - log table");
                ticker.start();
            }
        }));
    }

    public void addStep(StepCounters step) {
        Map<Result.Lines, Long> lines = new HashMap<>();
        Stream.of(Result.Lines.values()).forEach(kind -> lines.put(kind, LogTables.count(step, kind)));
        addPart(
                Result.EMPTY.with(true, step.errors()).withLines(lines),
                Map.of("STEPNAME", step.step(), "STEP_COPY", (long) step.copy()));
    }

    public void addEntry(String entry, int copy, Result result) {
        if (parts.isPresent()) {
            addPart(
                    result,
                    Map.of(
                            "JOBENTRYNAME",
                            entry,
                            "COPY_NR",
                            (long) copy,
                            "RESULT",
                            result.success(),
                            "NR_RESULT_ROWS",
                            (long) result.rows().size(),
                            "NR_RESULT_FILES",
                            (long) result.files().list().size(),
                            "LOG_FIELD",
                            result.log().get()));
        }
    }

    /** A run that did not get as far as {@link #begin} leaves no row. */
    public void end(boolean stopped, Result result) {
        ended.countDown();
        if (ticker != null) {
            Runs.joinUninterruptibly(ticker);
        }
        if (channel != null) {
            runs.ifPresent(target -> write(target, rows -> {
                record(rows, runRow(stopped ? "stop" : "end", result));
                rows.expire(nameId, name, "LOGDATE", top.host().clock().millis());
            }));
            writeParts();
        }
    }

    private void tick(LogTarget target, Supplier<Result> progress) {
        try {
            while (!ended.await(target.intervalSeconds(), TimeUnit.SECONDS)) {
                write(target, rows -> record(rows, runRow("running", progress.get())));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (SamovarException e) {
            log.warn("Progress is no longer recorded. " + e.getMessage());
        }
    }

    /** Without a key, each record is a row of its own. */
    private void record(LogRows rows, Map<String, Object> row) {
        if (rows.column(keyId).isPresent()) {
            rows.update(row, keyId);
        } else {
            rows.insert(row);
        }
    }

    private synchronized void addPart(Result result, Map<String, Object> more) {
        if (parts.isPresent() && channel != null) {
            Map<String, Object> row = row(result);
            row.putAll(more);
            row.putAll(Map.of(
                    "ID_BATCH",
                    stamp.batchId(),
                    "CHANNEL_ID",
                    UUID.randomUUID().toString(),
                    "LOG_DATE",
                    new Date(top.host().clock().millis())));
            heldParts.add(row);
            if (heldParts.size() >= PARTS_HELD) {
                writeParts();
            }
        }
    }

    private synchronized void writeParts() {
        List<Map<String, Object>> due = List.copyOf(heldParts);
        heldParts.clear();
        parts.ifPresent(target -> write(target, rows -> {
            due.forEach(rows::insert);
            rows.expire(nameId, name, "LOG_DATE", top.host().clock().millis());
        }));
    }

    private Map<String, Object> runRow(String status, Result result) {
        Map<String, Object> row = row(result);
        row.putAll(Map.of(
                keyId,
                stamp.batchId(),
                "CHANNEL_ID",
                channel,
                "STATUS",
                status,
                "STARTDATE",
                new Date(stamp.rangeStart()),
                "ENDDATE",
                new Date(stamp.rangeEnd()),
                "LOGDATE",
                new Date(top.host().clock().millis()),
                "DEPDATE",
                new Date(startMillis),
                "REPLAYDATE",
                new Date(startMillis),
                "LOG_FIELD",
                tail.text()));
        row.putAll(Map.of(
                "EXECUTING_SERVER",
                hostName(),
                "EXECUTING_USER",
                System.getProperty("user.name"),
                "CLIENT",
                "Samovar"));
        return row;
    }

    private String hostName() {
        try {
            return runs.orElseThrow().columns().containsKey("EXECUTING_SERVER")
                    ? InetAddress.getLocalHost().getHostName()
                    : "";
        } catch (IOException _) {
            return "localhost";
        }
    }

    private Map<String, Object> row(Result result) {
        Map<String, Object> row = new TreeMap<>(Map.of(nameId, name, "ERRORS", result.errors()));
        Stream.of(Result.Lines.values()).forEach(kind -> row.put("LINES_" + kind, result.lines(kind)));
        return row;
    }

    private void write(LogTarget target, Consumer<LogRows> work) {
        // A cancelled run's thread is interrupted, which would make some drivers fail.
        boolean interrupted = Thread.interrupted();
        try (Database database = databases.apply(target.connection())) {
            work.accept(new LogRows(target, database));
        } catch (SamovarException e) {
            channel = null;
            throw new SetupException("Cannot write the log table " + target.table() + ": " + e.getMessage(), e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
