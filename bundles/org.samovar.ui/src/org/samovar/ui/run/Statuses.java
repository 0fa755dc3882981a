package org.samovar.ui.run;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.samovar.engine.FlowKind;
import org.samovar.engine.StepCounters;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.ui.diagram.Status;

/** What a run has to show on each step or entry of its own file. */
public final class Statuses {
    private Statuses() {}

    public static Function<Node, Status> of(LiveRun run) {
        Map<String, Status> byName = new HashMap<>();
        if (run.file().kind() == FlowKind.JOB) {
            run.visits().stream()
                    .filter(visit -> visit.job() == run.file())
                    .forEach(visit -> byName.put(visit.entry() + "." + visit.copy(), new Status(icon(visit), "")));
            return node -> byName.getOrDefault(node.getName() + "." + ((JobEntry) node).getCopyNumber(), Status.NONE);
        }
        run.counters()
                .forEach(step ->
                        byName.put(step.step(), new Status(icon(run, step), String.format("%,d", rows(step)))));
        return node -> byName.getOrDefault(node.getName(), Status.NONE);
    }

    static long rows(StepCounters step) {
        return step.written() > 0 ? step.written() : step.read();
    }

    static String icon(LiveRun.Visit visit) {
        return visit.success()
                .map(success -> success ? "hop-true" : "hop-false")
                .orElse("running");
    }

    static String icon(LiveRun run, StepCounters step) {
        if (step.errors() > 0) {
            return "hop-false";
        }
        if (run.isRunning()) {
            return step.ended() ? "hop-true" : run.isPaused() ? "paused" : "running";
        }
        return run.result().orElseThrow().succeeded() ? "hop-true" : "hop-disabled";
    }
}
