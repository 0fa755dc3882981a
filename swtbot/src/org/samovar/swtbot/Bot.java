package org.samovar.swtbot;

import static org.eclipse.swtbot.swt.finder.finders.UIThreadRunnable.syncExec;
import static org.eclipse.swtbot.swt.finder.matchers.WidgetMatcherFactory.widgetOfType;
import static org.eclipse.swtbot.swt.finder.waits.Conditions.shellCloses;
import static org.eclipse.swtbot.swt.finder.waits.Conditions.shellIsActive;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.keyboard.Keyboard;
import org.eclipse.swtbot.swt.finder.keyboard.KeyboardFactory;
import org.eclipse.swtbot.swt.finder.waits.DefaultCondition;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotCTabItem;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTable;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotText;
import org.eclipse.ui.PlatformUI;

/** SWTBot, with the gestures that Spoon's dialogs and tables share. */
final class Bot extends SWTWorkbenchBot {
    private final Keyboard keyboard = KeyboardFactory.getAWTKeyboard();

    SWTBotShell window() {
        return new SWTBotShell(syncExec(
                () -> PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell()));
    }

    void awaitWindow() {
        await("the workbench", window()::isActive);
    }

    void awaitMessage(String part) {
        find(CLabel.class, part, label -> String.valueOf(label.getText()).contains(part));
    }

    void type(String text) {
        keyboard.typeText(text);
    }

    void press(int key) {
        keyboard.pressShortcut(KeyStroke.getInstance(key));
    }

    void control(char key) {
        keyboard.pressShortcut(SWT.MOD1, key);
    }

    /** Waits for the dialog, works in it, and closes it with the button. */
    void inDialog(String title, Consumer<SWTBot> work, String button) {
        waitUntil(shellIsActive(title));
        SWTBotShell dialog = shell(title);
        work.accept(dialog.bot());
        dialog.bot().button(button).click();
        waitUntil(shellCloses(dialog));
    }

    void answer(String title, String button) {
        inDialog(title, _ -> {}, button);
    }

    /** Spoon pads the titles of its tabs with spaces. */
    void openTab(String title) {
        new SWTBotCTabItem(
                        find(CTabItem.class, title, tab -> tab.getText().strip().equals(title)))
                .activate();
    }

    /** Spoon takes a text when it loses the focus. */
    static void fill(SWTBotText box, String text) {
        box.setFocus();
        box.setText(text);
    }

    /** SWTBot cannot see the system's file dialog, but its keys get there. */
    void chooseFile(Path file) {
        await("the file dialog", () -> syncExec(() -> getDisplay().getActiveShell() == null));
        // Nothing tells when that dialog is ready for keys.
        sleep(2000);
        control('a');
        type(file + "\n");
    }

    /** The table in sight that has the column. */
    private SWTBotTable tableWith(String column) {
        return new SWTBotTable(find(
                Table.class, column, table -> new SWTBotTable(table).columns().contains(column)));
    }

    private <T extends Widget> T find(Class<T> type, String what, Predicate<T> wanted) {
        Supplier<Optional<T>> search = () -> syncExec(() -> getFinder().findControls(widgetOfType(type)).stream()
                .filter(wanted)
                .findFirst());
        await(type.getSimpleName() + " " + what, () -> search.get().isPresent());
        return search.get().orElseThrow();
    }

    /** Types from a cell of the first row on. */
    void typeInto(String column, String text) {
        SWTBotTable table = tableWith(column);
        table.click(0, table.indexOfColumn(column));
        await(
                "the cell's editor",
                () -> syncExec(
                        () -> getDisplay().getFocusControl() instanceof Text box && box.getParent() == table.widget));
        type(text);
    }

    /** Each row is given as its cells in those columns, parted by bars. The blank row of a grid does not count. */
    void awaitRows(List<String> expected, String... columns) {
        SWTBotTable table = tableWith(columns[0]);
        awaitEqual(
                expected,
                () -> syncExec(() -> IntStream.range(0, table.rowCount())
                        .filter(row -> !table.cell(row, columns[0]).isEmpty())
                        .mapToObj(row -> Stream.of(columns)
                                .map(column -> table.cell(row, column))
                                .collect(Collectors.joining("|")))
                        .toList()));
    }

    <T> void awaitEqual(T expected, Supplier<T> actual) {
        await(() -> expected.equals(actual.get()), () -> "Expected " + expected + " but found " + actual.get());
    }

    void await(String what, BooleanSupplier condition) {
        await(condition, () -> "Waited in vain for " + what);
    }

    private void await(BooleanSupplier condition, Supplier<String> failure) {
        waitUntil(new DefaultCondition() {
            @Override
            public boolean test() {
                return condition.getAsBoolean();
            }

            @Override
            public String getFailureMessage() {
                return failure.get();
            }
        });
    }
}
