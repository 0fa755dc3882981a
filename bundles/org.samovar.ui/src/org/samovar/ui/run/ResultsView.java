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
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.part.ViewPart;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Hold;
import org.samovar.engine.Row;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.LogLines;
import org.samovar.ide.run.LiveRun;
import org.samovar.model.Hop;
import org.samovar.model.Node;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** Execution Results: what is known of the active diagram's run, or else of the latest. */
public final class ResultsView extends ViewPart {
    public static final String ID = Ui.ID + ".results";

    private final ISelectionListener follow = (part, _) -> update(part instanceof FlowEditor);
    private CLabel summary;
    private CTabFolder tabs;
    private Listing<StepCounters> metrics;
    private Listing<LiveRun.Visit> visits;
    private Label rowsTitle;
    private RowsTable rows;
    private HopPanel hop;
    private CTabItem hopTab;
    private HoldPanel hold;
    private CTabItem holdTab;
    private List<StepCounters> counters = List.of();
    private LiveRun run;
    private String step = "";

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().margins(4, 2).spacing(0, 2).applyTo(parent);
        summary = new CLabel(parent, SWT.NONE);
        GridDataFactory.fillDefaults().hint(100, 26).applyTo(summary);
        tabs = LargeDialog.createTabs(parent);
        RunMonitor.INSTANCE.listen(parent, () -> update(false));
        getSite().getPage().addPostSelectionListener(follow);
        update(false);
    }

    private void createPages() {
        Stream.of(tabs.getItems()).forEach(ResultsView::remove);
        hold = null;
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
                                visits == null ? 19 : 26,
                                each -> visits == null ? each.step() : each.transformation() + ": " + each.step()),
                        new Listing.Column<>(
                                message("run.time"),
                                7,
                                true,
                                each -> message(
                                        "run.exactSeconds", each.workTime().toNanos() / 1e9)),
                        new Listing.Column<>(
                                message("run.share"),
                                4,
                                true,
                                each -> message("run.percent", Statuses.share(each, counters))),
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
        hop = new HopPanel(LargeDialog.addTab(tabs, message("hop.tab")));
        hopTab = tabs.getItem(tabs.getItemCount() - 1);
        tabs.setSelection(0);
    }

    private static void remove(CTabItem tab) {
        tab.getControl().dispose();
        tab.dispose();
    }

    /** A hop that the user has just selected brings its page to the front. */
    private void update(boolean selected) {
        Optional<FlowEditor> editor = Editors.active();
        LiveRun wanted = editor.flatMap(active ->
                        RunMonitor.INSTANCE.runWith(active.editing().document().path()))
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
        showHop(editor, selected);
        showHold();
        counters = run.counters();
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

    private void showHop(Optional<FlowEditor> editor, boolean selected) {
        Optional<HopPanel.Choice> chosen = editor.flatMap(active -> active.diagram()
                .only(Hop.class)
                .filter(only -> only.getFrom() != null && only.getTo() != null)
                .map(only -> new HopPanel.Choice(
                        active.editing().document().path(),
                        only.getFrom().getName(),
                        only.getTo().getName())));
        hop.show(run, chosen.orElse(null), selected && chosen.isPresent());
        if (selected && chosen.isPresent()) {
            tabs.setSelection(hopTab);
            getSite().getPage().bringToTop(this);
        }
    }

    /** The page is there from a run's first hold to its end. */
    private void showHold() {
        if (hold != null && (hold.run() != run || !run.isRunning())) {
            tabs.setSelection(tabs.getSelection() == holdTab ? 0 : tabs.getSelectionIndex());
            remove(holdTab);
            hold = null;
        }
        if (hold == null && run.holds().current().isPresent()) {
            hold = new HoldPanel(LargeDialog.addTab(tabs, message("debug.tab")), run);
            holdTab = tabs.getItem(tabs.getItemCount() - 1);
        }
        if (hold != null && hold.update()) {
            tabs.setSelection(holdTab);
        }
    }

    private void showSummary() {
        Optional<Hold> held = run.holds().current();
        if (held.isPresent()) {
            summary.setImage(Icons.of("paused"));
            summary.setText(Ui.plain(
                    message("debug.isHeld", run.file().name(), held.get().entry())));
            return;
        }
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
