package org.samovar.ui.run;

import static org.samovar.ui.Listing.Column.count;
import static org.samovar.ui.Listing.Column.text;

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
import org.samovar.ide.Words;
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
                    LargeDialog.addTab(tabs, "Job Entries"),
                    List.of(
                            text("Entry", 28, LiveRun.Visit::entry),
                            text(
                                    "Result",
                                    8,
                                    visit ->
                                            visit.success().map(String::valueOf).orElse("running")),
                            text("Job", 20, visit -> visit.job().name()),
                            text("Started", 22, visit -> LogLines.toMillisecond(visit.startedAt())),
                            text(
                                    "Took",
                                    10,
                                    visit -> visit.success().isEmpty()
                                            ? ""
                                            : seconds(visit.endedAt() - visit.startedAt()))),
                    Statuses::icon);
            visits.onOpen(visit -> Editors.open(visit.job().location(), visit.entry()));
        }
        metrics = new Listing<>(
                LargeDialog.addTab(tabs, "Step Metrics"),
                List.of(
                        text(
                                "Step",
                                26,
                                each -> visits == null ? each.step() : each.transformation() + ": " + each.step()),
                        count("Read", StepCounters::read),
                        count("Written", StepCounters::written),
                        count("Input", StepCounters::input),
                        count("Output", StepCounters::output),
                        count("Updated", StepCounters::updated),
                        count("Rejected", StepCounters::rejected),
                        count("Errors", StepCounters::errors),
                        count("Rows a second", each -> Statuses.rows(each) * 1000 / Math.max(1, run.elapsedMillis()))),
                each -> Statuses.icon(run, each));
        metrics.onOpen(each -> Editors.open(run.homeOf(each.step()), each.step()));
        if (visits == null) {
            Composite page = LargeDialog.addTab(tabs, "First Rows");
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
            summary.setText("Nothing has run yet. Press F9 to run the open transformation or job.");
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
        rowsTitle.setText(Ui.plain(step + ": the first " + Words.count(first.size(), "row")
                + ". Select a step in the diagram to see its rows."));
        rows.show(first);
    }

    private void showSummary() {
        String time = seconds(run.elapsedMillis());
        RunResult result = run.result().orElse(null);
        String state = result == null
                ? (run.isPaused() ? "is paused after " : "has been running for ") + time
                : switch (result.outcome()) {
                    case SUCCEEDED, STOPPED -> "finished in " + time;
                    case CANCELLED -> "was stopped after " + time;
                    case FAILED, REFUSED ->
                        "failed after " + time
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
        summary.setText(Ui.plain(StringUtils.normalizeSpace(run.file().name() + " " + state)));
    }

    private static String seconds(long millis) {
        return String.format("%.2f s", millis / 1000.0);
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
