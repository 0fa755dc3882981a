package org.samovar.engine;

import java.util.HashMap;
import java.util.Map;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogSink;
import org.samovar.engine.log.Slf4jSink;

/** How to run a transformation. Each setter returns this object. */
public final class RunOptions {
    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> variables = new HashMap<>();
    private LogLevel level = LogLevel.BASIC;
    private LogSink log;
    private RowListener rows;
    private Tuning tuning = Tuning.forThisMachine();

    /** Sets a parameter that the transformation declares. An empty value gives its default. */
    public RunOptions parameter(String name, String value) {
        parameters.put(name, value);
        return this;
    }

    /** Adds variables. The run sees no others, apart from its parameters and {@code Internal.*}. */
    public RunOptions variables(Map<String, String> values) {
        variables.putAll(values);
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

    public RunOptions rows(RowListener value) {
        rows = value;
        return this;
    }

    public RunOptions tuning(Tuning value) {
        tuning = value;
        return this;
    }

    public Map<String, String> parameters() {
        return Map.copyOf(parameters);
    }

    public Map<String, String> variables() {
        return Map.copyOf(variables);
    }

    public LogLevel level() {
        return level;
    }

    public LogSink log() {
        return log == null ? new Slf4jSink() : log;
    }

    /** Null if nobody listens. */
    public RowListener rows() {
        return rows;
    }

    public Tuning tuning() {
        return tuning;
    }
}
