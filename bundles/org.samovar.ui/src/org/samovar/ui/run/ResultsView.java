package org.samovar.ui.run;

import static org.samovar.ui.Listing.Column.count;
import static org.samovar.ui.Listing.Column.text;
import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.part.ViewPart;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Row;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.LogLines;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.Node;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** Execution Results: the metrics, entry results and first rows of the active diagram's run, or else of the latest. */
public final class ResultsView extends ViewPart {
    public static final String ID = Ui.ID + ".results";

    private final ISelectionListener follow = (_, _) -> update();
    private CLabel summary;
    private CTabFolder tabs;
    private Listing<StepCounters> metrics;
    private Listing<LiveRun.Visit> visits;
    private Label rowsTitle;
    private RowsTable rows;
    private LiveRun run;
    private String step = "";

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().margins(4, 2).spacing(0, 2).applyTo(parent);
        summary = new CLabel(parent, SWT.NONE);
        GridDataFactory.fillDefaults().hint(100, 26).applyTo(summary);
        tabs = LargeDialog.createTabs(parent);
        RunMonitor.INSTANCE.listen(parent, this::update);
        getSite().getPage().addPostSelectionListener(follow);
        update();
    }

    private void createPages() {
        Stream.of(tabs.getItems()).forEach(tab -> {
            tab.getControl().dispose();
            tab.dispose();
        });
        visits = null;
        rows = null;
        if (run.file().kind() == FlowKind.JOB) {
            visits = new Listing<>(
                    LargeDialog.addTab(tabs, message("run.jobEntries")),
                    List.of(
                            text(message("run.entry"), 28, LiveRun.Visit::entry),
                            text(
                                    message("run.result"),
                                    8,
                                    visit -> visit.success()
                                            .map(success -> success ? message("run.true") : message("run.false"))
                                            .orElse(message("run.running"))),
                            text(message("run.job"), 20, visit -> visit.job().name()),
                            text(message("run.started"), 22, visit -> LogLines.toMillisecond(visit.startedAt())),
                            text(
                                    message("run.took"),
                                    10,
                                    visit -> visit.success().isEmpty()
                                            ? ""
                                            : seconds(visit.endedAt() - visit.startedAt()))),
                    Statuses::icon);
            visits.onOpen(visit -> Editors.open(visit.job().location(), visit.entry()));
        }
        metrics = new Listing<>(
                LargeDialog.addTab(tabs, message("run.stepMetrics")),
                List.of(
                        text(
                                message("run.step"),
                                26,
                                each -> visits == null ? each.step() : each.transformation() + ": " + each.step()),
                        count(message("run.read"), StepCounters::read),
                        count(message("run.written"), StepCounters::written),
                        count(message("run.input"), StepCounters::input),
                        count(message("run.output"), StepCounters::output),
                        count(message("run.updated"), StepCounters::updated),
                        count(message("run.rejected"), StepCounters::rejected),
                        count(message("run.errors"), StepCounters::errors),
                        count(
                                message("run.rowsASecond"),
                                each -> Statuses.rows(each) * 1000 / Math.max(1, run.elapsedMillis()))),
                each -> Statuses.icon(run, each));
        metrics.onOpen(each -> Editors.open(run.homeOf(each.step()), each.step()));
        if (visits == null) {
            Composite page = LargeDialog.addTab(tabs, message("run.firstRows"));
            rowsTitle = new Label(page, SWT.NONE);
            GridDataFactory.fillDefaults().applyTo(rowsTitle);
            rows = new RowsTable(page);
        }
        tabs.setSelection(0);
    }

    private void update() {
        Optional<FlowEditor> editor = Editors.active();
        LiveRun wanted = editor.flatMap(active ->
                        RunMonitor.INSTANCE.runOf(active.editing().document().path()))
                .or(RunMonitor.INSTANCE::latest)
                .orElse(null);
        tabs.setVisible(wanted != null);
        if (wanted == null) {
            summary.setText(message("run.nothingYet"));
            return;
        }
        boolean sameKind = run != null && run.file().kind() == wanted.file().kind();
        run = wanted;
        if (!sameKind) {
            createPages();
        }
        showSummary();
        List<StepCounters> counters = run.counters();
        metrics.show(counters);
        if (visits != null) {
            visits.show(run.visits());
            return;
        }
        step = editor.flatMap(active -> active.diagram().only(Node.class))
                .map(Node::getName)
                .filter(run::knows)
                .orElse(
                        run.knows(step) || counters.isEmpty()
                                ? step
                                : counters.getLast().step());
        List<Row> first = run.firstRows(step);
        rowsTitle.setText(Ui.plain(message("run.firstRowsOf", step, first.size())));
        rows.show(first);
    }

    private void showSummary() {
        String name = run.file().name();
        String time = seconds(run.elapsedMillis());
        RunResult result = run.result().orElse(null);
        String state = result == null
                ? run.isPaused() ? message("run.isPaused", name, time) : message("run.isRunning", name, time)
                : switch (result.outcome()) {
                    case SUCCEEDED, STOPPED -> message("run.finished", name, time);
                    case CANCELLED -> message("run.stopped", name, time);
                    case FAILED, REFUSED ->
                        message("run.failed", name, time)
                                + result.errors().stream()
                                        .findFirst()
                                        .map(error -> ". " + error)
                                        .orElse("");
                };
        summary.setImage(Icons.of(
                result == null
                        ? run.isPaused() ? "paused" : "running"
                        : result.succeeded()
                                ? "hop-true"
                                : result.outcome() == RunResult.Outcome.CANCELLED ? "hop-disabled" : "hop-false"));
        summary.setText(Ui.plain(StringUtils.normalizeSpace(state)));
    }

    private static String seconds(long millis) {
        return message("run.seconds", millis / 1000.0);
    }

    @Override
    public void setFocus() {
        tabs.setFocus();
    }

    @Override
    public void dispose() {
        getSite().getPage().removePostSelectionListener(follow);
        super.dispose();
    }
}
