package org.samovar.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.samovar.core.value.Schema;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogSink;
import org.samovar.engine.log.Slf4jSink;
import org.samovar.engine.run.Host;
import org.samovar.engine.run.Taps;

/** How to run a transformation or job. Each setter returns this object; a run takes a copy when it starts. */
public final class RunOptions {
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> variables = new HashMap<>();
    private final Map<String, DataSource> dataSources = new HashMap<>();
    private final Map<String, Feed> feeds = new HashMap<>();
    private final Map<String, Consumer<Row>> takers = new HashMap<>();
    private List<String> arguments = List.of();
    private boolean strictParameters;
    private boolean publishes = true;
    private LogLevel level = LogLevel.BASIC;
    private LogSink log;
    private RowListener rows;
    private RunListener listener;
    private HopSamples samples;
    private Debugger debugger;
    private Repository repository;
    private Timekeeper clock = Timekeeper.SYSTEM;
    private Tuning tuning = Tuning.forThisMachine();

    /** Rows that an application supplies. */
    public record Feed(Schema schema, Iterable<? extends List<?>> rows) {}

    /** Sets a parameter that the file declares. An empty value gives its default. */
    public RunOptions parameter(String name, String value) {
        parameters.put(name, value);
        return this;
    }

    /** Refuses the run if a parameter is unknown, or has neither a value nor a default. */
    public RunOptions strictParameters() {
        strictParameters = true;
        return this;
    }

    /** Adds variables. The run sees no others, apart from its parameters and {@code Internal.*}. */
    public RunOptions variables(Map<String, String> values) {
        variables.putAll(values);
        return this;
    }

    /** What Get system info gives as command line arguments. */
    public RunOptions arguments(List<String> values) {
        arguments = List.copyOf(values);
        return this;
    }

    /** Serves the connection of that name, in this file and all that it calls. */
    public RunOptions dataSource(String connection, DataSource source) {
        dataSources.put(connection, source);
        return this;
    }

    /** Makes a step of the transformation emit these rows in place of its own. They are read as they are needed. */
    public RunOptions feed(String step, Schema schema, Iterable<? extends List<?>> values) {
        feeds.put(step, new Feed(schema, values));
        return this;
    }

    /** Hands over the rows of a step of the transformation, one at a time and in order. */
    public RunOptions take(String step, Consumer<Row> taker) {
        takers.put(step, taker);
        return this;
    }

    /** Shows the batches of every step of the transformation. */
    public RunOptions rows(RowListener value) {
        rows = value;
        return this;
    }

    /** Steps write their files as usual, but none replaces or extends a real one. It is for previews. */
    public RunOptions discardOutputFiles() {
        publishes = false;
        return this;
    }

    public RunOptions listener(RunListener value) {
        listener = value;
        return this;
    }

    /** Keeps a sample of the rows of each hop, in this file and all that it calls. */
    public RunOptions sample(HopSamples value) {
        samples = value;
        return this;
    }

    /** Lets jobs be held before their entries. */
    public RunOptions debugger(Debugger value) {
        debugger = value;
        return this;
    }

    public RunOptions level(LogLevel value) {
        level = value;
        return this;
    }

    /** Sends the log here rather than to SLF4J. */
    public RunOptions log(LogSink value) {
        log = value;
        return this;
    }

    /** Where a job looks for the children that it names by folder and name. */
    public RunOptions repository(Repository value) {
        repository = value;
        return this;
    }

    public RunOptions clock(Timekeeper value) {
        clock = value;
        return this;
    }

    public RunOptions tuning(Tuning value) {
        tuning = value;
        return this;
    }

    public Tuning tuning() {
        return tuning;
    }

    Invocation invocation(FlowFile file) {
        Log runLog = new Log(log == null ? new Slf4jSink() : log, level, file.name());
        return new Invocation(file, Map.copyOf(variables), Map.copyOf(parameters), arguments, Result.EMPTY, runLog);
    }

    Host host() {
        return new Host(
                Map.copyOf(dataSources),
                Optional.ofNullable(repository),
                Optional.ofNullable(listener),
                Optional.ofNullable(samples).map(HopSamples::reservoirs),
                Optional.ofNullable(debugger),
                clock,
                tuning,
                publishes);
    }

    Taps taps() {
        Map<String, RowListener> listeners = new HashMap<>();
        takers.forEach((step, taker) -> listeners.put(step, Taps.rowByRow(taker)));
        return new Taps(Map.copyOf(feeds), Map.of(), listeners, rows);
    }

    /** The reasons not to run the file with these options. */
    List<String> objections(FlowFile file) {
        List<String> objections = new ArrayList<>();
        if (file.kind() == FlowKind.JOB && !(feeds.isEmpty() && takers.isEmpty())) {
            objections.add("Rows can be fed to and taken from only a transformation.");
        }
        if (strictParameters) {
            Set<String> unknown = new TreeSet<>(parameters.keySet());
            for (FlowFile.Parameter declared : file.parameters()) {
                if (!unknown.remove(declared.name()) && declared.defaultValue().isEmpty()) {
                    objections.add("The parameter " + declared.name() + " has no value.");
                }
            }
            unknown.forEach(name -> objections.add("The file declares no parameter " + name + "."));
        }
        return objections;
    }
}
