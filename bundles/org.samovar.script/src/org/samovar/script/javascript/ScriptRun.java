package org.samovar.script.javascript;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.script.JavaValues;
import org.samovar.script.kettle.RowDataUtil;
import org.samovar.script.kettle.RowMeta;
import org.samovar.script.kettle.StepInterface;
import org.samovar.script.kettle.Value;
import org.samovar.script.kettle.ValueRow;

/** One run of {@link JavaScript}. Its variables live from row to row. */
final class ScriptRun implements Operator.Sequential {
    static final String STATUS = "trans_Status";
    private static final int CONTINUE = 0;
    private static final int SKIP = 1;
    private static final int ABORT = -1;
    private static final int ERROR = -2;

    private static final Map<String, Integer> STATUSES = Map.of(
            "CONTINUE_TRANSFORMATION",
            CONTINUE,
            "SKIP_TRANSFORMATION",
            SKIP,
            "ABORT_TRANSFORMATION",
            ABORT,
            "ERROR_TRANSFORMATION",
            ERROR);

    private final JavaScript settings;
    private final RowLayout layout;
    private final StepRun run;
    private final Schema input;
    private final Rhino rhino;
    private final StepInterface.Tally tally = new StepInterface.Tally();
    private final StepInterface step;
    private final Formats formats = new Formats();
    /** By the input's fields, what the script was given for the current row. */
    private final Object[] given;

    private final Value[] values;
    private ScriptableObject scope;
    private Script script;
    private ScriptOutput output;
    private Object[] row;
    private Boolean hasStatus;

    ScriptRun(JavaScript settings, RowLayout layout, StepRun run) {
        this.settings = settings;
        this.layout = layout;
        this.run = run;
        input = run.input();
        rhino = new Rhino(true, run.libraries(), run.workspace()::checkRunning);
        step = new StepInterface(run, new RowMeta(layout.output(), run.conversions()), tally);
        given = new Object[input.size()];
        values = new Value[input.size()];
    }

    @Override
    public void process(Batch batch, Output out) {
        output = new ScriptOutput(layout, batch, out);
        Rejects rejects = new Rejects("SCR-001");
        rhino.within(context -> {
            scope = scope == null ? newScope() : scope;
            for (int number = 0;
                    number < batch.size() && !tally.isEnding() && (rejects.isEmpty() || run.hasErrorHop());
                    number++) {
                bind(batch, number, context);
                script = script == null ? start(context) : script;
                try {
                    runRow(number, context);
                } catch (RhinoException e) {
                    rejects.add(number, "", rhino.describe(e));
                    tally.countRejected();
                } catch (SamovarException | StackOverflowError e) {
                    rejects.add(
                            number,
                            "",
                            e instanceof StackOverflowError ? "The script calls itself without end." : e.getMessage());
                    tally.countRejected();
                }
            }
            output.flush();
            return null;
        });
        out.reject(batch, rejects);
        tally.obey(run);
    }

    /** As in Kettle, neither the start script nor the end script runs if there is no row. */
    @Override
    public void finish(Source out) {
        if (script != null) {
            output = new ScriptOutput(layout, Batch.of(0), out);
            rhino.within(context -> evaluate(settings.tab(JavaScript.When.AFTER_THE_LAST_ROW), context));
            output.flush();
            tally.obey(run);
        }
    }

    static List<String> givenNames() {
        return Stream.concat(
                        Stream.of(STATUS, "row", "rowMeta", "_step_"),
                        STATUSES.keySet().stream().sorted())
                .toList();
    }

    private ScriptableObject newScope() {
        ScriptableObject made = rhino.newScope();
        settings.scripts().forEach(tab -> made.put(tab.name(), made, tab.code()));
        STATUSES.forEach((name, value) -> made.put(name, made, value));
        Map.of("_step_", step, "rowMeta", step.getInputRowMeta(), "_TransformationName_", step.getName())
                .forEach((name, value) -> made.put(name, made, Context.javaToJS(value, made)));
        Library.install(made, this);
        return made;
    }

    private Script start(Context context) {
        evaluate(settings.tab(JavaScript.When.BEFORE_THE_FIRST_ROW), context);
        JavaScript.Tab tab = settings.tab(JavaScript.When.FOR_EACH_ROW);
        return rhino.compile(tab.code(), tab.title());
    }

    private Object evaluate(JavaScript.Tab tab, Context context) {
        return tab.code().isBlank()
                ? null
                : rhino.compile(tab.code(), tab.title()).exec(context, scope, scope);
    }

    private void bind(Batch batch, int number, Context context) {
        boolean compatible = settings.results().compatible();
        row = layout.reachesRow()
                ? RowDataUtil.allocateRowData(layout.output().size())
                : new Object[layout.output().size()];
        for (int field : layout.read()) {
            row[field] = JavaValues.read(
                    batch.column(field), number, input.field(field).type());
            values[field] = compatible ? new Value(input.field(field).parsed(), row[field]) : null;
        }
        if (layout.reachesRow()) {
            scope.put("row", scope, Context.javaToJS(compatible ? new ValueRow(List.of(values)) : row, scope));
        }
        for (int field : layout.bound()) {
            Object value = compatible ? values[field] : row[field];
            if (value == null || layout.primitive()[field]) {
                given[field] = value instanceof Long whole ? (Object) whole.doubleValue() : value;
            } else {
                given[field] = ScriptRuntime.toObject(context, scope, value);
            }
            scope.put(input.field(field).name(), scope, given[field]);
        }
        tally.countRead();
    }

    private void runRow(int number, Context context) {
        script.exec(context, scope, scope);
        // As in Kettle, the status counts only if the first row has set it.
        hasStatus = hasStatus == null ? (Boolean) scope.has(STATUS, scope) : hasStatus;
        int status = hasStatus ? (int) Context.toNumber(scope.get(STATUS, scope)) : CONTINUE;
        if (status == CONTINUE) {
            Object[] results = new Object[layout.targets().length];
            Arrays.setAll(
                    results,
                    i -> JsValues.toField(
                            exact(scope.get(layout.variables().get(i), scope)),
                            layout.output().field(layout.targets()[i])));
            for (int field : layout.read()) {
                row[field] = values[field] == null
                        ? row[field]
                        : values[field].as(input.field(field).type());
            }
            for (int i = 0; i < results.length; i++) {
                row[layout.targets()[i]] = results[i];
            }
            put(row, number);
        } else if (status == ABORT || status == ERROR) {
            step.setErrors(status == ERROR ? 1 : 0);
            step.stopAll();
        }
    }

    /** A field that is only copied keeps the digits that a number of JavaScript lacks. */
    private Object exact(Object result) {
        for (int i = 0; result instanceof Scriptable && i < layout.bound().length; i++) {
            int field = layout.bound()[i];
            if (given[field] == result
                    && values[field] == null
                    && (row[field] instanceof Long || row[field] instanceof BigDecimal)) {
                return row[field];
            }
        }
        return result;
    }

    void put(Object[] fields, int source) {
        output.add(fields, source);
        tally.countWritten();
    }

    /** Runs code in the scope of the step's scripts. */
    Object load(String code, String name) {
        return rhino.compile(code, name).exec(Context.getCurrentContext(), scope, scope);
    }

    JavaScript settings() {
        return settings;
    }

    Object[] row() {
        return row;
    }

    StepRun run() {
        return run;
    }

    StepInterface step() {
        return step;
    }

    Formats formats() {
        return formats;
    }
}
