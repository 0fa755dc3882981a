package org.samovar.ui.help;

import static org.samovar.ui.Messages.message;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.samovar.engine.FlowKind;
import org.samovar.ide.NodeType;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.TypeList;

/** The reference of all installed steps and entries. It stays open beside the window that asked for it. */
public final class ReferenceWindow extends LargeDialog {
    private final Map<FlowKind, TypeList> lists = new EnumMap<>(FlowKind.class);
    private CTabFolder tabs;
    private ReferencePage page;

    private ReferenceWindow() {
        super(message("help.title"), 860, 640);
        setShellStyle(SWT.SHELL_TRIM);
        setBlockOnOpen(false);
    }

    /** Without a type it shows the first of that kind. */
    public static void show(FlowKind kind, Optional<NodeType> type) {
        ReferenceWindow window = Stream.of(Ui.shell().getShells())
                .map(Shell::getData)
                .filter(ReferenceWindow.class::isInstance)
                .map(ReferenceWindow.class::cast)
                .findFirst()
                .orElseGet(ReferenceWindow::new);
        window.open();
        window.tabs.setSelection(kind.ordinal());
        TypeList list = window.lists.get(kind);
        list.choose(type.orElseGet(() -> NodeType.all(kind).getFirst()));
        list.search().setFocus();
    }

    public static void show(NodeType type) {
        show(type.kind(), Optional.of(type));
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        tabs = createTabs(area);
        GridDataFactory.fillDefaults().grab(false, true).hint(270, 100).applyTo(tabs);
        page = new ReferencePage(area);
        for (FlowKind kind : FlowKind.values()) {
            Composite tab = addTab(tabs, kind == FlowKind.JOB ? message("help.entries") : message("help.steps"));
            tab.setLayout(new FillLayout());
            TypeList list = new TypeList(tab, SWT.NONE, kind, page::show);
            list.onChoice(page::show);
            lists.put(kind, list);
        }
        tabs.addListener(SWT.Selection, _ -> {
            TypeList list = lists.get(FlowKind.values()[tabs.getSelectionIndex()]);
            list.chosen().ifPresent(page::show);
            list.search().setFocus();
        });
    }

    /** At the edge of the screen, where it hides least of a form. */
    @Override
    protected Point getInitialLocation(Point size) {
        Rectangle screen = getParentShell().getMonitor().getClientArea();
        return new Point(screen.x + screen.width - size.x, screen.y + (screen.height - size.y) / 2);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, CANCEL, message("common.close"), false);
    }
}
