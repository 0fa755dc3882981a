package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.StepCounters;
import org.samovar.ide.run.Breakpoints.Place;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.ui.diagram.Status;

/** What a run has to show on each step or entry of a file. */
public final class Statuses {
    private Statuses() {}

    public static Function<Node, Status> of(LiveRun run) {
        return of(run, run.file());
    }

    /** For the run's own file or one that it has called. */
    public static Function<Node, Status> of(LiveRun run, FlowFile file) {
        return file.kind() == FlowKind.JOB ? ofEntries(run, file.location().uri()) : ofSteps(run, run.countersOf(file));
    }

    private static Function<Node, Status> ofEntries(LiveRun run, String job) {
        Map<Place, Status> byPlace = new HashMap<>();
        run.visits().stream()
                .filter(visit -> visit.job().location().uri().equals(job))
                .forEach(visit -> byPlace.put(new Place(visit.entry(), visit.copy()), new Status(icon(visit), "")));
        run.holds().all().stream()
                .filter(hold -> hold.job().location().uri().equals(job))
                .forEach(hold -> byPlace.put(Place.of(hold), new Status("paused", message("debug.held"))));
        return node -> byPlace.getOrDefault(Place.of((JobEntry) node), Status.NONE);
    }

    private static Function<Node, Status> ofSteps(LiveRun run, List<StepCounters> steps) {
        Map<String, Status> byName = new HashMap<>();
        steps.forEach(step -> byName.put(step.step(), new Status(icon(run, step), String.format("%,d", rows(step)))));
        steps.stream()
                .max(Comparator.comparing(StepCounters::workTime))
                .filter(step -> steps.size() > 1 && step.workTime().isPositive())
                .ifPresent(step -> byName.put(
                        step.step(),
                        byName.get(step.step())
                                .with(new Status.Mark(
                                        "slowest",
                                        brief(step.workTime()),
                                        message("run.slowest", brief(step.workTime()), share(step, steps))))));
        return node -> byName.getOrDefault(node.getName(), Status.NONE);
    }

    /** Of all these steps' time. */
    static double share(StepCounters step, List<StepCounters> steps) {
        return (double) step.workTime().toNanos()
                / Math.max(
                        1,
                        steps.stream()
                                .mapToLong(each -> each.workTime().toNanos())
                                .sum());
    }

    /** Short enough for the room beside an icon. */
    private static String brief(Duration time) {
        return time.toSeconds() < 1
                ? message("run.milliseconds", time.toNanos() / 1e6)
                : time.toMinutes() < 2
                        ? message("run.fewSeconds", time.toMillis() / 1000.0)
                        : message("run.minutes", time.toSeconds() / 60.0);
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
