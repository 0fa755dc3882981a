package org.samovar.script.kettle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/** One run of a user's class: it takes the class's calls to the engine. */
public final class ClassHost {
    private final StepRun run;
    private final Source out;
    private final RowMetaInterface declared;
    private final Layouts layouts;
    private final Tags tags;
    private final StepInterface.Tally tally = new StepInterface.Tally();
    private final Map<String, RowSet> infoHops = new HashMap<>();
    private final List<String> targets = new ArrayList<>();
    private final int[] choices = new int[Output.SLICE_ROWS];
    private final RowSet main;
    private Schema output;
    private BatchBuilder routed;
    /** A user's code may catch it, but must not be able to hide it. */
    private RuntimeException engineFailure;

    /** The step's lists, each by its tags. */
    public record Tags(
            Map<String, String> parameters, Map<String, String> infoSteps, Map<String, String> targetSteps) {}

    /**
     * The fields of the step's hops.
     *
     * @param laysOutItself the output's layout is that which the class gives with its first row
     */
    public record Layouts(Schema output, Schema rejected, boolean laysOutItself, boolean dropsInput) {}

    public ClassHost(StepRun run, Source out, Layouts layouts, Tags tags) {
        this.run = run;
        this.out = out;
        this.layouts = layouts;
        this.tags = tags;
        output = layouts.laysOutItself ? null : layouts.output;
        declared = new RowMeta(layouts.output, run.conversions());
        main = new RowSet("", run.mainInput(), run.conversions());
    }

    public void drive(TransformClassBase user) throws KettleException {
        try {
            if (!user.init(user.meta, user.data)) {
                throw new KettleException("The class's init method returned false.");
            }
            while (!tally.isEnding() && user.processRow(user.meta, user.data)) {
                rethrowEngineFailure();
                run.workspace().checkRunning();
            }
            rethrowEngineFailure();
            layOut(declared);
            flush();
        } finally {
            user.dispose(user.meta, user.data);
        }
        guarded(() -> tally.obey(run));
    }

    public void rethrowEngineFailure() {
        if (engineFailure != null) {
            throw engineFailure;
        }
    }

    private void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            engineFailure = engineFailure == null ? e : engineFailure;
            throw e;
        }
    }

    Object[] take(RowSet hop) {
        Object[][] row = new Object[1][];
        guarded(() -> {
            if (hop.needsBatch()) {
                flush();
            }
            row[0] = hop.take(declared.size());
        });
        if (row[0] != null) {
            tally.countRead();
        }
        return row[0];
    }

    /** A null target stands for all hops. */
    void put(RowMetaInterface fields, Object[] row, String target) {
        guarded(() -> {
            layOut(fields);
            if (fields != null && fields.size() > output.size()) {
                throw new SamovarException("The class puts a row of " + fields.size()
                        + " fields, but the step has only " + output.names() + ".");
            }
            Object[] values = RowSet.stored(row, output);
            if (target == null) {
                flush();
                out.rows().add(values);
            } else {
                route(values, target);
            }
        });
        tally.countWritten();
    }

    private void layOut(RowMetaInterface fields) {
        if (output == null) {
            output = fields.schema();
            out.declare(output);
        }
    }

    private void route(Object[] values, String target) {
        routed = routed == null ? run.workspace().batchBuilder(output) : routed;
        if (!targets.contains(target)) {
            targets.add(target);
        }
        choices[routed.size()] = targets.indexOf(target);
        routed.addRow(values);
        if (routed.isFull() || routed.size() == choices.length) {
            flush();
        }
    }

    private void flush() {
        if (routed != null && routed.size() > 0) {
            int[] chosen = Arrays.copyOf(choices, routed.size());
            out.route(routed.take(), chosen, List.copyOf(targets));
        }
    }

    void reject(RowMetaInterface fields, Object[] row, Rejects.Reject why) {
        guarded(() -> {
            if (!run.hasErrorHop()) {
                throw new SamovarException("Row " + main.taken()
                        + (why.fields().isEmpty() ? "" : ", field '" + why.fields() + "'") + ": " + why.description());
            }
            BatchBuilder single = new BatchBuilder(layouts.rejected, run.conversions(), 1);
            single.addRow(asRejected(fields, row));
            Rejects rejects = new Rejects(why.code());
            rejects.add(why);
            out.reject(single.take(), rejects);
        });
        tally.countRejected();
    }

    private Object[] asRejected(RowMetaInterface fields, Object[] row) {
        Schema hop = layouts.rejected;
        if (fields == null) {
            return RowSet.stored(row, hop);
        }
        Object[] values = new Object[hop.size()];
        for (int i = 0; i < Math.min(fields.size(), row.length); i++) {
            String name = fields.getValueMeta(i).getName();
            if (hop.find(name) >= 0) {
                values[hop.find(name)] = row[i];
            } else if (row[i] != null) {
                throw new SamovarException("The class rejects a row with the field '" + name
                        + "', but the error hop has only " + hop.names() + ". Give putError data.outputRowMeta.");
            }
        }
        return RowSet.stored(values, hop);
    }

    RowSet from(String step) {
        return infoHops.computeIfAbsent(step, _ -> new RowSet(step, run.infoInput(step), run.conversions()));
    }

    /** The fields of the first info step that has this one. */
    RowMetaInterface infoWith(String field) {
        return tags.infoSteps.values().stream()
                .map(step -> from(step).getRowMeta())
                .filter(fields -> fields.indexOfValue(field) >= 0)
                .findFirst()
                .orElseGet(RowMeta::new);
    }

    StepRun run() {
        return run;
    }

    RowSet main() {
        return main;
    }

    RowMetaInterface declared() {
        return declared;
    }

    StepInterface.Tally tally() {
        return tally;
    }

    boolean dropsInput() {
        return layouts.dropsInput;
    }

    Tags tags() {
        return tags;
    }
}
