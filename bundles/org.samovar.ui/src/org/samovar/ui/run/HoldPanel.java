package org.samovar.ui.run;

import static org.samovar.ui.Listing.Column.text;
import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.Hold;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Icons;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;

/** Where a job is held, the ways to go on, and the variables and the result that the entry will get. */
final class HoldPanel {

    private static final int ROWS_SHOWN = 1000;

    private final LiveRun run;
    private final Combo branches;
    private final List<Button> releases = new ArrayList<>();
    private final SashForm sash;
    private final Listing<Map.Entry<String, String>> variables;
    private final Listing<Map.Entry<String, String>> result;
    private final RowsTable rows;
    private List<Hold> holds = List.of();

    HoldPanel(Composite page, LiveRun run) {
        this.run = run;
        Composite bar = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(5).applyTo(bar);
        branches = new Combo(bar, SWT.READ_ONLY);
        GridDataFactory.swtDefaults().hint(320, SWT.DEFAULT).applyTo(branches);
        branches.addListener(SWT.Selection, _ -> {
            run.holds().choose(holds.get(branches.getSelectionIndex()));
            Ui.later(branches, () -> RunMonitor.INSTANCE.showHold(run));
        });
        addRelease(bar, message("debug.resume"), "resume", Hold::resume);
        addRelease(bar, message("debug.step"), "step-over", Hold::step);
        addRelease(bar, message("debug.stepInto"), "step-into", Hold::stepInto);
        Ui.button(bar, message("editor.stop"), run::stop).setImage(Icons.of("stop"));
        sash = new SashForm(page, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 60).applyTo(sash);
        variables = pairs(message("run.variable"), 24);
        result = pairs(message("debug.previousResult"), 14);
        rows = new RowsTable(sash);
        sash.setWeights(38, 24, 38);
    }

    private void addRelease(Composite bar, String label, String icon, Consumer<Hold> how) {
        releases.add(Ui.button(bar, label, () -> RunMonitor.INSTANCE.release(run, how)));
        releases.getLast().setImage(Icons.of(icon));
    }

    private Listing<Map.Entry<String, String>> pairs(String title, int width) {
        return new Listing<>(
                sash,
                List.of(text(title, width, Map.Entry::getKey), text(message("debug.value"), 60, Map.Entry::getValue)),
                _ -> null);
    }

    LiveRun run() {
        return run;
    }

    /** Returns whether it has turned to another hold. */
    boolean update() {
        List<Hold> now = run.holds().all();
        if (now.equals(holds)) {
            return false;
        }
        boolean turned = !now.isEmpty() && (holds.isEmpty() || now.getFirst() != holds.getFirst());
        holds = now;
        branches.setItems(now.stream()
                .map(hold -> message("debug.before", hold.entry(), hold.job().name()))
                .toArray(String[]::new));
        branches.select(0);
        releases.forEach(button -> button.setEnabled(!now.isEmpty()));
        if (now.isEmpty()) {
            variables.show(List.of());
            result.show(List.of());
            rows.show(List.of());
        } else if (turned) {
            show(now.getFirst());
        }
        return turned;
    }

    private void show(Hold hold) {
        variables.show(hold.variables().entrySet().stream()
                .sorted(Comparator.comparingInt(each -> rank(each.getKey())))
                .toList());
        result.show(facts(hold.previous()));
        List<Row> all = hold.previous().rows();
        // Rows of several transformations may differ in their fields, and a table has one set of titles.
        rows.show(all.stream()
                .limit(ROWS_SHOWN)
                .filter(row ->
                        row.schema().names().equals(all.getFirst().schema().names()))
                .toList());
        rows.table().setVisible(!all.isEmpty());
        sash.layout();
    }

    /** The user's own come first, and the hundred or so that Java and Eclipse set come last. */
    private static int rank(String variable) {
        return System.getProperties().containsKey(variable) ? 2 : variable.startsWith("Internal.") ? 1 : 0;
    }

    private static List<Map.Entry<String, String>> facts(Result previous) {
        List<Map.Entry<String, String>> facts = new ArrayList<>(List.of(
                Map.entry(message("run.result"), previous.success() ? message("run.true") : message("run.false")),
                count(message("run.errors"), previous.errors()),
                count(message("debug.exitStatus"), previous.exitStatus()),
                count(message("common.rows"), previous.rows().size())));
        Stream.of(Result.Lines.values())
                .filter(kind -> previous.lines(kind) > 0)
                .forEach(kind -> facts.add(count(label(kind), previous.lines(kind))));
        previous.files()
                .list()
                .forEach(file -> facts.add(
                        Map.entry(message("debug.file"), file.location().toString())));
        return facts;
    }

    private static Map.Entry<String, String> count(String label, long count) {
        return Map.entry(label, String.format("%,d", count));
    }

    private static String label(Result.Lines kind) {
        return switch (kind) {
            case INPUT -> message("run.input");
            case OUTPUT -> message("run.output");
            case READ -> message("run.read");
            case WRITTEN -> message("run.written");
            case UPDATED -> message("run.updated");
            case REJECTED -> message("run.rejected");
            case DELETED -> message("debug.deleted");
        };
    }
}
