package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ViewPart;
import org.samovar.cli.datatest.TestResult;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** The results of the data tests that ran last, and the rows that differ in the selected one. */
public final class DataTestsView extends ViewPart {
    private static final String ID = "org.samovar.review.dataTests";

    private final Action again = Ui.action(message("tests.again"), "run", () -> run(this.places));
    private final Action stop = Ui.action(message("tests.stop"), "stop", () -> this.job.cancel());
    private List<Path> places = List.of();
    private TestJob job;
    private Table table;
    private StyledText report;

    /** Tests see files as they are saved, so it first offers to save. */
    static void run(List<Path> places) {
        if (Ui.page().saveAllEditors(true)) {
            Ui.attempt(
                    message("plugin.dataTests"),
                    () -> ((DataTestsView) Ui.page().showView(ID)).start(places));
        }
    }

    static void open(Path test) {
        Ui.attempt(
                message("plugin.dataTests"),
                () -> IDE.openEditorOnFileStore(
                        Ui.page(), EFS.getLocalFileSystem().getStore(test.toUri())));
    }

    @Override
    public void createPartControl(Composite parent) {
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        table = new Table(sash, SWT.FULL_SELECTION);
        table.addListener(SWT.Selection, event -> showReport((TestResult) event.item.getData()));
        table.addListener(SWT.DefaultSelection, event -> open(((TestResult) event.item.getData()).file()));
        report = new StyledText(sash, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
        report.setFont(JFaceResources.getTextFont());
        report.setMargins(8, 4, 8, 4);
        report.setAlwaysShowScrollBars(false);
        report.addLineStyleListener(line -> {
            if (line.lineText.startsWith("- ") || line.lineText.startsWith("+ ")) {
                Tint tint = line.lineText.startsWith("-") ? Tint.BAD : Tint.GOOD;
                line.styles =
                        new StyleRange[] {new StyleRange(line.lineOffset, line.lineText.length(), tint.color(), null)};
            }
        });
        sash.setWeights(30, 70);
        for (Action action : List.of(again, stop)) {
            action.setEnabled(false);
            getViewSite().getActionBars().getToolBarManager().add(action);
        }
        setContentDescription(message("tests.hint"));
    }

    private void start(List<Path> chosen) {
        cancel();
        places = chosen;
        table.removeAll();
        report.setText("");
        setContentDescription(message("tests.running"));
        again.setEnabled(true);
        stop.setEnabled(true);
        job = new TestJob(chosen, (source, result) -> whileLatest(source, () -> add(result)));
        job.addJobChangeListener(
                IJobChangeListener.onDone(event -> whileLatest(event.getJob(), () -> finish(event.getResult()))));
        job.schedule();
    }

    private void whileLatest(Object source, Runnable work) {
        Ui.later(table, () -> {
            if (source == job) {
                work.run();
            }
        });
    }

    private void add(TestResult result) {
        TableItem item = new TableItem(table, SWT.NONE);
        item.setData(result);
        item.setText(result.name());
        item.setImage(Icons.of(
                switch (result.status()) {
                    case PASSED -> "hop-true";
                    case FAILED -> "hop-false";
                    case NOT_RUN -> "warning";
                }));
        if (result.status() != TestResult.Status.PASSED && table.getSelectionCount() == 0) {
            table.setSelection(item);
            showReport(result);
        }
    }

    private void finish(IStatus end) {
        stop.setEnabled(false);
        String counts = message(
                "tests.counts",
                count(TestResult.Status.PASSED),
                count(TestResult.Status.FAILED),
                count(TestResult.Status.NOT_RUN));
        setContentDescription(
                !end.isOK()
                        ? message("tests.stopped", counts)
                        : table.getItemCount() == 0 ? message("tests.none") : counts);
    }

    private long count(TestResult.Status status) {
        return Stream.of(table.getItems())
                .filter(item -> ((TestResult) item.getData()).status() == status)
                .count();
    }

    private void showReport(TestResult result) {
        report.setText(result.status() == TestResult.Status.PASSED ? message("tests.passed") : result.report());
    }

    private void cancel() {
        if (job != null) {
            job.cancel();
        }
    }

    @Override
    public void setFocus() {
        table.setFocus();
    }

    @Override
    public void dispose() {
        cancel();
        super.dispose();
    }
}
