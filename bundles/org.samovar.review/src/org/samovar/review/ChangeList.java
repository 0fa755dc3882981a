package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.compare.INavigatable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.samovar.cli.diff.Change;
import org.samovar.cli.diff.ChangeReport;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** The parts that differ, each with its settings below it. */
final class ChangeList implements INavigatable {
    private final CLabel summary;
    private final Tree tree;
    private final Consumer<Change> chosen;

    ChangeList(Composite parent, Consumer<Change> chosen) {
        this.chosen = chosen;
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(area);
        summary = new CLabel(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, 26).applyTo(summary);
        Composite holder = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 60).applyTo(holder);
        TreeColumnLayout layout = new TreeColumnLayout();
        holder.setLayout(layout);
        tree = new Tree(holder, SWT.FULL_SELECTION);
        tree.setHeaderVisible(true);
        for (String title :
                List.of(message("compare.change"), message("compare.oldValue"), message("compare.newValue"))) {
            TreeColumn column = new TreeColumn(tree, SWT.NONE);
            column.setText(title);
            layout.setColumnData(column, new ColumnWeightData(tree.getColumnCount() == 1 ? 4 : 3));
        }
        tree.addListener(SWT.Selection, event -> {
            if (event.item != null && event.item.getData() instanceof Change change) {
                chosen.accept(change);
            }
        });
    }

    static Tint tint(Change.Fate fate) {
        return switch (fate) {
            case ADDED -> Tint.GOOD;
            case REMOVED -> Tint.BAD;
            case RENAMED, CHANGED -> Tint.WARNING;
        };
    }

    static String word(Change.Fate fate) {
        return switch (fate) {
            case ADDED -> message("compare.added");
            case REMOVED -> message("compare.removed");
            case RENAMED -> message("compare.renamed");
            case CHANGED -> message("compare.changed");
        };
    }

    private static String part(Change change) {
        return switch (change.kind()) {
            case TRANSFORMATION -> message("compare.transformation");
            case JOB -> message("compare.job");
            case PARAMETER -> message("compare.parameter", change.name());
            case CONNECTION -> message("compare.connection", change.name());
            case STEP -> message("compare.step", change.name());
            case ENTRY -> message("compare.entry", change.name());
            case HOP -> message("compare.hop", change.name().replace(" -> ", " \u2192 "));
            case NOTE -> message("compare.note", change.name());
        };
    }

    void show(List<Change> changes, String ifNone) {
        summary.setText(Ui.plain(changes.isEmpty() ? ifNone : message("compare.count", changes.size())));
        tree.removeAll();
        for (Change change : changes) {
            TreeItem item = new TreeItem(tree, SWT.NONE);
            item.setData(change);
            item.setText(message("compare.partAndFate", part(change), word(change.fate())));
            item.setForeground(0, tint(change.fate()).color());
            if (change.fate() == Change.Fate.RENAMED) {
                item.setText(1, change.oldName());
                item.setText(2, change.name());
            }
            for (Change.Detail detail : change.details()) {
                TreeItem line = new TreeItem(item, SWT.NONE);
                line.setData(change);
                line.setText(new String[] {detail.setting(), cell(detail.before()), cell(detail.after())});
            }
            item.setExpanded(change.before() != null && change.after() != null);
        }
    }

    private static String cell(String value) {
        return value == null ? "" : ChangeReport.show(value);
    }

    /** Selects the change of a part of either diagram, if it has one. */
    void reveal(EObject part) {
        Stream.of(tree.getItems())
                .filter(item ->
                        item.getData() instanceof Change change && (change.before() == part || change.after() == part))
                .findFirst()
                .ifPresent(this::select);
    }

    private void select(TreeItem item) {
        item.setExpanded(true);
        tree.setSelection(item);
        chosen.accept((Change) item.getData());
    }

    /** Returns whether there was none to go to. */
    @Override
    public boolean selectChange(int flag) {
        if (hasChange(flag)) {
            select(tree.getItem(indexOf(flag)));
            return false;
        }
        return true;
    }

    @Override
    public boolean hasChange(int flag) {
        return indexOf(flag) >= 0 && indexOf(flag) < tree.getItemCount();
    }

    private int indexOf(int flag) {
        int current = Stream.of(tree.getSelection())
                .mapToInt(item -> tree.indexOf(item.getParentItem() == null ? item : item.getParentItem()))
                .findFirst()
                .orElse(-1);
        return switch (flag) {
            case NEXT_CHANGE -> current + 1;
            case PREVIOUS_CHANGE -> current - 1;
            case LAST_CHANGE -> tree.getItemCount() - 1;
            default -> 0;
        };
    }

    @Override
    public Object getInput() {
        return tree;
    }

    @Override
    public boolean openSelectedChange() {
        return false;
    }
}
