package org.eclipse.ui.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.widgets.Display;

/** Stands in for a class that the workbench dropped. GEF 3.2 calls it while the palette is dragged by its title. */
public final class DragCursors {
    private DragCursors() {}

    public static Cursor getCursor(int direction) {
        return Display.getCurrent().getSystemCursor(direction == 0 ? SWT.CURSOR_NO : SWT.CURSOR_SIZEALL);
    }
}
