package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.User.await;
import static org.samovar.ui.tests.User.click;
import static org.samovar.ui.tests.User.find;
import static org.samovar.ui.tests.User.press;
import static org.samovar.ui.tests.User.ui;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.samovar.ide.form.Form;
import org.samovar.ui.Ui;

/** Finds what the active window shows by its labels, and operates it through {@link User}. */
final class Screen {
    private Screen() {}

    static <T> Stream<T> inside(Control control, Class<T> type) {
        Stream<T> children = control instanceof Composite parent
                ? Stream.of(parent.getChildren()).flatMap(child -> inside(child, type))
                : Stream.empty();
        return type.isInstance(control) ? Stream.concat(Stream.of(type.cast(control)), children) : children;
    }

    static <T extends Control> T control(Class<T> type, String what, Predicate<T> wanted) {
        return find(
                what,
                () -> inside(Display.getCurrent().getActiveShell(), type)
                        .filter(Control::isVisible)
                        .filter(wanted)
                        .findFirst());
    }

    static Point middle(Control control, Rectangle box) {
        return control.toDisplay(box.x + box.width / 2, box.y + box.height / 2);
    }

    static Point middle(Control control) {
        return ui(() -> middle(control.getParent(), control.getBounds()));
    }

    static void awaitDialog(String title) {
        await(
                "the window " + title,
                () -> Display.getCurrent().getActiveShell() != null
                        && Display.getCurrent().getActiveShell().getText().equals(title));
        User.settle(250);
    }

    static void awaitWorkbench() {
        await(
                "the workbench",
                () -> Display.getCurrent().getActiveShell()
                        == Ui.page().getWorkbenchWindow().getShell());
        User.settle(100);
    }

    static void button(String label) {
        click(middle(control(
                Button.class,
                label,
                button -> button.isEnabled() && bare(button.getText()).equals(label))));
    }

    static void closeWith(String label) {
        button(label);
        awaitWorkbench();
    }

    static void tool(String label) {
        click(find(
                label,
                () -> inside(Display.getCurrent().getActiveShell(), ToolBar.class)
                        .filter(Control::isVisible)
                        .flatMap(bar -> Stream.of(bar.getItems()))
                        .filter(item -> item.isEnabled()
                                && Objects.toString(item.getToolTipText(), "").startsWith(label))
                        .findFirst()
                        .map(item -> middle(item.getParent(), item.getBounds()))));
    }

    static void tab(String title) {
        click(find(
                "the tab " + title,
                () -> inside(Display.getCurrent().getActiveShell(), CTabFolder.class)
                        .filter(Control::isVisible)
                        .flatMap(tabs -> Stream.of(tabs.getItems()))
                        .filter(tab -> tab.getText().strip().equals(title))
                        .findFirst()
                        .map(tab -> middle(tab.getParent(), tab.getBounds()))));
    }

    static Control field(String label) {
        return control(
                Control.class,
                "the field " + label,
                control -> control.getData(Form.Value.class.getName()) instanceof Form.Value value
                        ? value.property().label().equals(label)
                        : follows(control, label));
    }

    private static boolean follows(Control control, String label) {
        Control[] siblings = control.getParent() == null
                ? new Control[0]
                : control.getParent().getChildren();
        int place = List.of(siblings).indexOf(control);
        return control instanceof Text
                && place > 0
                && siblings[place - 1] instanceof Label before
                && before.getText().equals(label);
    }

    /** An item of a tree's first two levels. */
    static Point treeItem(String text) {
        return find(
                "the item " + text,
                () -> inside(Display.getCurrent().getActiveShell(), Tree.class)
                        .filter(Control::isVisible)
                        .flatMap(tree -> Stream.of(tree.getItems()))
                        .flatMap(item -> Stream.concat(Stream.of(item), Stream.of(item.getItems())))
                        .filter(item -> item.getText().equals(text))
                        .findFirst()
                        .map(item -> middle(item.getParent(), item.getBounds())));
    }

    static void fill(String label, String text) {
        click(middle(field(label)));
        User.control('a');
        User.type(text);
    }

    static void choose(String label, String choice) {
        Combo combo = (Combo) field(label);
        User.act(combo::setFocus);
        int distance = ui(() -> combo.indexOf(choice) - combo.getSelectionIndex());
        IntStream.range(0, Math.abs(distance)).forEach(_ -> press(distance > 0 ? KeyEvent.VK_DOWN : KeyEvent.VK_UP));
        User.awaitEqual(choice, combo::getText);
    }

    static Table grid(String label) {
        return control(
                Table.class,
                "the table " + label,
                table -> table.getData(Form.Rows.class.getName()) instanceof Form.Rows rows
                        && rows.label().equals(label));
    }

    /** The columns count from 0, without the one that numbers the rows. */
    static void cell(String table, int row, int column) {
        Table grid = grid(table);
        click(ui(() -> middle(grid, grid.getItem(row).getBounds(column + 1))));
    }

    /** The first table that has that column. */
    static Table tableWith(String title) {
        return control(
                Table.class,
                "a table with " + title,
                table -> Stream.of(table.getColumns())
                        .anyMatch(column -> column.getText().equals(title)));
    }

    /** Each row's cells in those columns, parted by bars. For the UI thread. */
    static List<String> rows(Table table, String... titles) {
        List<String> all =
                Stream.of(table.getColumns()).map(TableColumn::getText).toList();
        return Stream.of(table.getItems())
                .map(item -> Stream.of(titles)
                        .map(title -> item.getText(all.indexOf(title)))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    static void awaitMessage(String part) {
        control(
                CLabel.class,
                "the message " + part,
                label -> Objects.toString(label.getText(), "").contains(part));
    }

    /** Opens a menu of the menu bar by its first letter. */
    static void menu(String title, String... path) {
        pick(() -> press(KeyEvent.VK_ALT, title.charAt(0)), path);
    }

    /** Walks with the arrow keys through the menu that the gesture opens. */
    static void pick(Runnable gesture, String... path) {
        AtomicReference<String> armed = new AtomicReference<>("");
        Listener listener = event -> armed.set(bare(((MenuItem) event.widget).getText()));
        User.act(() -> Display.getCurrent().addFilter(SWT.Arm, listener));
        gesture.run();
        User.settle(400);
        for (String item : path) {
            for (int tries = 0; !armed.get().equals(item); tries++) {
                assertTrue(tries < 50, "No menu item " + item);
                press(KeyEvent.VK_DOWN);
                User.settle(40);
            }
            press(KeyEvent.VK_ENTER);
            User.settle(300);
        }
        User.act(() -> Display.getCurrent().removeFilter(SWT.Arm, listener));
    }

    /** Answers the system's own file dialog, of which SWT knows only that it took the focus. */
    static void chooseFile(Path file) {
        await("the file dialog", () -> Display.getCurrent().getActiveShell() == null);
        User.settle(1200);
        User.control('a');
        User.type(file.toString());
        User.settle(300);
        User.type("\n");
        await("the file dialog to close", () -> Display.getCurrent().getActiveShell() != null);
    }

    private static String bare(String label) {
        return label.replaceAll("\t.*|&|\u2026|\\.\\.\\.", "");
    }
}
