package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.awaitMessage;
import static org.samovar.ui.tests.Screen.button;
import static org.samovar.ui.tests.Screen.closeWith;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.press;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.samovar.engine.StepCounters;
import org.samovar.ui.Clip;
import org.samovar.ui.run.RunMonitor;

/** Previews and runs that do not end by themselves. */
class RunningTest extends WorkbenchTest {
    private Path output;

    @BeforeEach
    void openAnEndlessTransformation() throws IOException {
        output = folder.resolve("out.txt");
        Path file = chain("endless", "Generate rows", "Add sequence", "Filter rows", "Text file output");
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("<limit>10<", "<limit>1000000000000<")
                        .replace("<name>file<", "<name>" + folder.resolve("out") + "<"));
        Drawing.open(file);
    }

    private void preview(String step) {
        User.click(Drawing.at(step));
        press(KeyEvent.VK_F10);
        awaitDialog("Preview");
    }

    @Test
    void previewGivesMoreRowsWhichSortAndCopy() {
        preview("Add sequence");
        button("Quick Launch");
        awaitMessage("The first 1,000 rows");
        button("More Rows");
        awaitMessage("The first 2,000 rows");
        Table rows = Screen.tableWith("valuename");
        Point title = User.ui(() -> rows.toDisplay(rows.getColumn(0).getWidth() + 30, -rows.getHeaderHeight() / 2));
        User.click(title);
        User.settle(500);
        User.click(title);
        awaitEqual("2000", () -> rows.getItem(0).getText(1));
        User.click(User.ui(() -> Screen.middle(rows, rows.getItem(1).getBounds(1))));
        User.control('c');
        awaitEqual("1999\n", Clip::text);
        closeWith("Close");
        assertFalse(Files.exists(output));
    }

    @Test
    void previewPausesAtARowThatMeetsTheCondition() {
        preview("Add sequence");
        Screen.fill("Left field", "valuename");
        Screen.fill("Value", "54321");
        button("Quick Launch");
        awaitMessage("meets the condition");
        Table rows = Screen.tableWith("valuename");
        awaitEqual("54321", () -> rows.getSelection()[0].getText(1));
        closeWith("Close");
    }

    @Test
    void pausesResumesAndStopsWithoutPublishing() {
        press(KeyEvent.VK_F9);
        awaitDialog("Run Options");
        closeWith("Run");
        awaitMessage("has been running");
        User.await("rows", () -> written() > 0);
        User.photograph("running");
        Screen.tool("Pause");
        awaitMessage("is paused");
        User.settle(500);
        long atPause = User.ui(RunningTest::written);
        User.settle(500);
        assertEquals(atPause, User.ui(RunningTest::written));
        Screen.tool("Pause");
        User.await("more rows", () -> written() > atPause);
        Screen.tool("Stop");
        awaitMessage("was stopped");
        assertFalse(Files.exists(output));
    }

    private static long written() {
        return RunMonitor.INSTANCE.latest().orElseThrow().counters().stream()
                .mapToLong(StepCounters::written)
                .sum();
    }
}
