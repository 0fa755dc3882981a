package org.samovar.ui;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A resizable dialog with a title. */
public abstract class LargeDialog extends org.eclipse.jface.dialogs.Dialog {
    private final String title;
    private final Point size;

    protected LargeDialog(String title, int width, int height) {
        super(Ui.shell());
        this.title = title;
        size = new Point(width, height);
    }

    /** The area has a grid layout of one column. */
    protected abstract void fill(Composite area);

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).marginHeight = 0;
        ((GridLayout) area.getLayout()).marginTop = 12;
        fill(area);
        return area;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Point getInitialSize() {
        return new Point(size.x, size.y);
    }

    @Override
    protected Point getInitialLocation(Point initial) {
        Rectangle parent = getParentShell().getBounds();
        return new Point(parent.x + (parent.width - initial.x) / 2, parent.y + (parent.height - initial.y) / 2);
    }

    @Override
    protected void buttonPressed(int id) {
        Ui.commitTyping();
        super.buttonPressed(id);
    }

    /** Opens it, and tells whether the user chose OK. */
    public boolean confirm() {
        return open() == OK;
    }

    /** A page of a tab folder, with a grid layout. */
    public static Composite addTab(CTabFolder tabs, String title) {
        Composite page = new Composite(tabs, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 8).applyTo(page);
        CTabItem tab = new CTabItem(tabs, SWT.NONE);
        tab.setText("  " + Ui.plain(title) + "  ");
        tab.setControl(page);
        return page;
    }

    public static CTabFolder createTabs(Composite parent) {
        CTabFolder tabs = new CTabFolder(parent, SWT.FLAT);
        tabs.setTabHeight(26);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 100).applyTo(tabs);
        return tabs;
    }
}
