package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.button;
import static org.samovar.ui.tests.Screen.cell;
import static org.samovar.ui.tests.Screen.closeWith;
import static org.samovar.ui.tests.Screen.fill;
import static org.samovar.ui.tests.Screen.rows;
import static org.samovar.ui.tests.Screen.tab;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.click;
import static org.samovar.ui.tests.User.photograph;
import static org.samovar.ui.tests.User.press;
import static org.samovar.ui.tests.User.type;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.samovar.ide.Document;
import org.samovar.model.Node;
import org.samovar.model.Note;

/** A newcomer's first three tasks, each from an empty canvas with only the mouse and the keyboard. */
class TutorialsTest extends WorkbenchTest {
    private static final List<String> BIG_ORDERS = List.of("name;amount", "Ann;250", "Cy;101", "Zoe;900");

    @Test
    void calculatesFromADataGrid() throws Exception {
        Drawing.create("Transformation");
        photograph("empty");
        Drawing.dragFromPalette("Data grid", at(100, 180));
        Drawing.dragFromPalette("Calculator", at(340, 180));
        User.shiftDrag(at("Data grid"), at("Calculator"));
        awaitEqual(List.of("Data grid > Calculator PLAIN"), Drawing::hops);

        Drawing.edit("Data grid", "Data grid");
        cell("Fields", 0, 0);
        type("width\tint\nheight\tint\n");
        cell("Data", 0, 0);
        type("3\t4\n20\t5\n7\n");
        photograph("data-grid");
        closeWith("OK");
        Drawing.edit("Calculator", "Calculator");
        cell("Calculations", 0, 0);
        type("area\tA * B\tw");
        photograph("calculator");
        press(KeyEvent.VK_DOWN);
        type("\theight\t\tint\n");
        closeWith("OK");

        press(KeyEvent.VK_F10);
        awaitDialog("Preview");
        button("Quick Launch");
        awaitDialog("Rows of Calculator");
        Table preview = Screen.tableWith("area");
        awaitEqual(List.of("3|12", "20|100", "7|<null>"), () -> rows(preview, "width", "area"));
        photograph("preview");
        closeWith("Close");

        Screen.pick(() -> User.rightClick(at(90, 40)), "New Note");
        awaitDialog("Note");
        type("Areas of rooms");
        button("Bold");
        click(Screen.middle(Screen.control(
                Canvas.class, "a colour", canvas -> canvas.getSize().x == 22 && canvas.getLocation().x > 120)));
        photograph("note");
        closeWith("OK");

        Path file = folder.resolve("areas.ktr");
        Drawing.saveToRun(file);
        closeWith("Run");
        Screen.awaitMessage("areas finished");
        Table metrics = Screen.tableWith("Written");
        awaitEqual(List.of("Data grid|0|3", "Calculator|3|3"), () -> rows(metrics, "Step", "Read", "Written"));
        tab("First Rows");
        Table first = Screen.tableWith("area");
        awaitEqual(List.of("12", "100", "<null>"), () -> rows(first, "area"));
        photograph("first-rows");
        tab("Step Metrics");

        Note note = Document.read(file).flow().getNotes().get(0);
        assertEquals("Areas of rooms", note.getText());
        assertTrue(note.isBold());
        assertTrue(note.getBackgroundBlue() > note.getBackgroundRed());
        assertTrue(launch(0, "pan.sh", "-file=" + file)
                .matches("(?s).*Calculator.0 - Finished processing \\(I=0, O=0, R=3, W=3.*"));
    }

    @Test
    void filtersAndSortsAFileAndThenRunsThatFromAJob() throws Exception {
        Path transformation = drawBigOrders();
        Path output = folder.resolve("big.txt");
        assertEquals(BIG_ORDERS, Files.readAllLines(output));
        Files.delete(output);
        launch(0, "pan.sh", "-file=" + transformation);
        assertEquals(BIG_ORDERS, Files.readAllLines(output));
        Files.delete(output);

        Path job = folder.resolve("nightly.kjb");
        drawJob();
        Drawing.saveToRun(job);
        cell("Parameters", 0, 1);
        type("Ada\n");
        photograph("run-options");
        closeWith("Run");
        Screen.awaitMessage("nightly finished");
        Table entries = Screen.tableWith("Entry");
        awaitEqual(
                List.of(
                        "Start|true",
                        "Create file|true",
                        "File exists|true",
                        "Shell|true",
                        "Transformation|true",
                        "Success|true"),
                () -> rows(entries, "Entry", "Result"));
        photograph("job");
        assertEquals("Ada\n", Files.readString(folder.resolve("who.txt")));
        assertEquals(BIG_ORDERS, Files.readAllLines(output));

        failWithoutTheInput(entries);
        launch(1, "kitchen.sh", "-file=" + job);
        writeOrders();
        Files.delete(output);
        launch(0, "kitchen.sh", "-file=" + job, "-param:WHO=Bo");
        assertEquals("Bo\n", Files.readString(folder.resolve("who.txt")));
        assertEquals(BIG_ORDERS, Files.readAllLines(output));
    }

    private Path writeOrders() throws IOException {
        return Files.writeString(
                folder.resolve("orders.csv"),
                "name,amount,day\nZoe,900,2024-03-01\nBob,99,2024-03-02\nAnn,250,2024-03-17\nCy,101,2024-04-30\n");
    }

    private Path drawBigOrders() throws IOException {
        Drawing.create("Transformation");
        click(at(90, 120));
        type("csv");
        photograph("type-to-add");
        type("\n");
        Drawing.edit("CSV file input", "CSV file input");
        fill("File", writeOrders().toString());
        tab("Fields");
        button("Get Fields");
        Table fields = Screen.grid("Fields");
        awaitEqual(List.of("name|String", "amount|Integer", "day|Date", "|"), () -> rows(fields, "Name", "Type"));
        photograph("get-fields");
        closeWith("OK");

        Drawing.addAfter("CSV file input", "Filter rows");
        Drawing.dragFromPalette("Text file output", at(620, 120));
        Screen.pick(() -> User.drag(Drawing.connectorOf("Filter rows"), at("Text file output")), "Plain hop");
        Drawing.edit("Filter rows", "Filter rows");
        fill("Left field", "amount");
        Screen.choose("Function", ">");
        fill("Value", "100");
        photograph("filter");
        closeWith("OK");

        Drawing.dragFromPalette("Sort rows", Drawing.between("Filter rows", "Text file output"));
        awaitDialog("Split Hop");
        photograph("split-hop");
        closeWith("Insert");
        awaitEqual(
                List.of(
                        "CSV file input > Filter rows PLAIN",
                        "Filter rows > Sort rows PLAIN",
                        "Sort rows > Text file output PLAIN"),
                Drawing::hops);
        tab("Properties");
        cell("Keys", 0, 0);
        type("name\n");

        Drawing.edit("Text file output", "Text file output");
        fill("File", folder.resolve("big").toString());
        tab("Fields");
        button("Get Fields");
        cell("Fields", 2, 0);
        Screen.tool("Delete Rows");
        closeWith("OK");

        Path file = folder.resolve("big.ktr");
        Drawing.saveToRun(file);
        closeWith("Run");
        Screen.awaitMessage("big finished");
        return file;
    }

    private void drawJob() {
        Drawing.create("Job");
        User.control('j');
        awaitDialog("Job Settings");
        tab("Parameters");
        cell("Parameters", 0, 0);
        type("WHO\tnobody\tWho asked\n");
        closeWith("OK");
        String before = "Start";
        for (String entry : List.of("Create file", "File exists", "Shell", "Transformation", "Success")) {
            Drawing.addAfter(before, entry);
            before = entry;
        }
        Drawing.edit("Create file", "Create file");
        fill("File", folder.resolve("flag").toString());
        button("Fail if file exists");
        closeWith("OK");
        Drawing.edit("File exists", "File exists");
        fill("File", folder.resolve("flag").toString());
        closeWith("OK");
        Drawing.edit("Shell", "Shell");
        button("Run the script below");
        fill("Script", "echo \"$1\" | tee " + folder.resolve("who.txt"));
        cell("Arguments", 0, 0);
        User.control(' ');
        photograph("variables");
        type("WH\n\n");
        Table arguments = Screen.grid("Arguments");
        awaitEqual(List.of("${WHO}", ""), () -> rows(arguments, "Arguments"));
        closeWith("OK");
        Drawing.edit("Transformation", "Transformation");
        fill("Transformation", "${Internal.Entry.Current.Directory}/big.ktr");
        closeWith("OK");
    }

    /** Run Options remembers the value, and the error's link leads into the transformation. */
    private void failWithoutTheInput(Table entries) throws IOException {
        Files.delete(folder.resolve("orders.csv"));
        press(KeyEvent.VK_F9);
        awaitDialog("Run Options");
        Table parameters = Screen.grid("Parameters");
        awaitEqual(List.of("WHO|Ada", "|"), () -> rows(parameters, "Parameter", "Value"));
        closeWith("Run");
        Screen.awaitMessage("nightly failed");
        awaitEqual(
                List.of("Start|true", "Create file|true", "File exists|true", "Shell|true", "Transformation|false"),
                () -> rows(entries, "Entry", "Result"));
        photograph("job-failed");
        tab("Console");
        String link = "CSV file input.0 - ERROR";
        StyledText console = Screen.control(
                StyledText.class, "the error", text -> text.getText().contains(link));
        photograph("console");
        click(User.ui(() -> Screen.middle(
                console,
                console.getTextBounds(
                        console.getText().indexOf(link) + 2, console.getText().indexOf(link) + 4))));
        awaitEqual(
                List.of("CSV file input"),
                () -> Drawing.editor().diagram().selected(Node.class).stream()
                        .map(Node::getName)
                        .toList());
    }
}
