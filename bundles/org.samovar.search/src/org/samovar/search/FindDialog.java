package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.samovar.search.index.Kind;
import org.samovar.search.index.Query;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Tables;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Asks for a kind and a name, and suggests the names that the workspace has. */
final class FindDialog extends LargeDialog {
    private final String start;
    private Kind kind;
    private Query chosen;
    private Map<Kind, List<String>> names = Map.of();
    private List<String> suggested = List.of();
    private Text name;
    private Table list;
    private Label note;

    FindDialog(Query start) {
        super(message("find.title"), 640, 460);
        this.start = start.name();
        kind = start.kind();
    }

    Optional<Query> ask() {
        return confirm() ? Optional.of(chosen) : Optional.empty();
    }

    @Override
    protected void fill(Composite area) {
        Composite kinds = new Composite(area, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(8).applyTo(kinds);
        GridDataFactory.fillDefaults().applyTo(kinds);
        for (Kind each : Kind.values()) {
            WidgetFactory.button(SWT.RADIO)
                    .text(each.label())
                    .onSelect(event -> {
                        if (((Button) event.widget).getSelection()) {
                            kind = each;
                            suggest();
                        }
                    })
                    .create(kinds)
                    .setSelection(each == kind);
        }
        name = WidgetFactory.text(SWT.BORDER)
                .text(start)
                .message(message("find.name"))
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        name.addListener(SWT.Modify, _ -> suggest());
        name.addListener(SWT.KeyDown, this::steer);
        list = new Table(area, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(list);
        Tables.onData(list, event -> ((TableItem) event.item).setText(suggested.get(event.index)));
        list.addListener(SWT.Selection, _ -> updateButton());
        list.addListener(SWT.DefaultSelection, _ -> okPressed());
        note = WidgetFactory.label(SWT.NONE)
                .text(message("find.reading"))
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        Tint.QUIET.applyTo(note);
        Ui.inBackground(
                list,
                message("index.progress"),
                () -> WorkspaceIndex.INSTANCE.catalog(OpenFiles.unindexed()).names(),
                all -> {
                    names = all;
                    note.setText(message("find.hint"));
                    suggest();
                },
                note::setText);
        name.setFocus();
        name.selectAll();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        super.createButtonsForButtonBar(parent);
        getButton(OK).setText(message("find.button"));
        updateButton();
    }

    private void steer(Event key) {
        if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
            key.doit = false;
            list.setSelection(Math.min(
                    suggested.size() - 1, list.getSelectionIndex() + (key.keyCode == SWT.ARROW_DOWN ? 1 : -1)));
            updateButton();
        }
    }

    private void suggest() {
        String typed = new Query(kind, name.getText()).name().toLowerCase(Locale.ROOT);
        list.removeAll();
        suggested = names.getOrDefault(kind, List.of()).stream()
                .filter(each -> each.toLowerCase(Locale.ROOT).contains(typed))
                .toList();
        list.setItemCount(suggested.size());
        updateButton();
    }

    private Query query() {
        return new Query(kind, list.getSelectionIndex() < 0 ? name.getText() : suggested.get(list.getSelectionIndex()));
    }

    private void updateButton() {
        getButton(OK).setEnabled(!query().name().isEmpty());
    }

    @Override
    protected void okPressed() {
        chosen = query();
        super.okPressed();
    }
}
