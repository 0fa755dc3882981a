package org.samovar.swtbot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.samovar.swtbot.Bot.fill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swtbot.swt.finder.utils.SWTBotPreferences;
import org.eclipse.swtbot.swt.finder.utils.SWTUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md, with a method for each of its sections. */
class TutorialTest {
    private static final String HERE = "${Internal.Entry.Current.Directory}";
    private static final List<String> LARGE_ORDERS = List.of(
            "order;day;product;quantity;price;status",
            "1003;2024-03-02;C-GLS;6;4.25;shipped",
            "1012;2024-03-11;C-GLS;12;4.00;shipped",
            "1008;2024-03-06;T-ASM;10;6.25;shipped",
            "1011;2024-03-08;T-SEN;5;9.75;shipped");

    @TempDir
    Path folder;

    @RegisterExtension
    final AfterTestExecutionCallback screenshot =
            _ -> SWTUtils.captureScreenshot(SWTBotPreferences.SCREENSHOTS_DIR + "/tutorial.png");

    private final Bot bot = new Bot();
    private final List<IStatus> errors = new CopyOnWriteArrayList<>();
    private final ILogListener log = (status, _) -> {
        if (status.matches(IStatus.ERROR)) {
            errors.add(status);
        }
    };

    @BeforeEach
    void showWindow() {
        Platform.addLogListener(log);
        bot.window().maximize(true).activate();
    }

    @AfterEach
    void expectNoLoggedError() {
        Platform.removeLogListener(log);
        bot.closeAllShells();
        bot.closeAllEditors();
        assertEquals(List.of(), errors);
    }

    @Test
    void drawsAndRunsATransformationAndItsJob(@TempDir Path elsewhere) throws IOException {
        Canvas transformation = new Canvas(bot, "Transformation");
        readAFile(transformation);
        filterAndSort(transformation);
        misspellAndUndo(transformation);
        writeTheResult(transformation);
        takeLargeOrdersFrom(folder);
        runItFromAJob(new Canvas(bot, "Job"));
        takeLargeOrdersFrom(folder);
        runItWithoutSpoon(elsewhere);
        takeLargeOrdersFrom(elsewhere);
    }

    private void readAFile(Canvas canvas) {
        Path orders = Path.of(System.getProperty("samovar.samples"), "data", "orders.csv");
        canvas.click(90, 120);
        canvas.add("csv", "CSV file input");
        canvas.edit("CSV file input", form -> {
            fill(form.textWithLabel("File"), orders.toString());
            bot.openTab("Fields");
            form.button("Get Fields").click();
            bot.awaitRows(
                    List.of(
                            "order|Integer",
                            "day|Date",
                            "product|String",
                            "quantity|Integer",
                            "price|Number",
                            "status|String"),
                    "Name",
                    "Type");
        });
        preview(
                "CSV file input",
                IntStream.rangeClosed(1001, 1012).mapToObj(String::valueOf).toList());
    }

    private void filterAndSort(Canvas canvas) {
        canvas.add("filter", "Filter rows");
        canvas.edit("Filter rows", form -> {
            fill(form.textWithMessage("Field"), "quantity");
            form.comboBox("=").setSelection(">");
            fill(form.textWithMessage("Value"), "4");
        });
        canvas.add("sort", "Sort rows");
        assertEquals(List.of("CSV file input > Filter rows", "Filter rows > Sort rows"), canvas.hops());
        bot.viewByTitle("Properties").show();
        bot.typeInto("Field", "product\n");
        bot.awaitRows(List.of("product"), "Field");
        preview("Sort rows", List.of("1003", "1012", "1008", "1011"));
    }

    private void misspellAndUndo(Canvas canvas) {
        bot.typeInto("Field", "prodcut\n");
        bot.await(
                "a tip that names the nearest field",
                () -> canvas.tipOf("Sort rows").matches("(?s).*prodcut.*product.*"));
        bot.control('z');
        bot.awaitRows(List.of("product"), "Field");
        bot.awaitEqual("", () -> canvas.tipOf("Sort rows"));
    }

    private void writeTheResult(Canvas canvas) {
        canvas.select("Sort rows");
        canvas.add("text file output", "Text file output");
        canvas.edit("Text file output", form -> {
            fill(form.textWithLabel("File"), "${OUTPUT}/large-orders");
            bot.openTab("Fields");
            form.button("Get Fields").click();
            bot.awaitRows(List.of(LARGE_ORDERS.getFirst().split(";")), "Field");
        });
        addOutputParameter(canvas, 't', "Transformation Settings");
        saveAndRun("large-orders", ".ktr");
        bot.awaitRows(
                List.of("CSV file input|12", "Filter rows|4", "Sort rows|4", "Text file output|4"), "Step", "Written");
    }

    private void runItFromAJob(Canvas canvas) {
        canvas.select("Start");
        canvas.add("transformation", "Transformation");
        canvas.add("success", "Success");
        assertEquals(List.of("Start > Transformation", "Transformation > Success"), canvas.hops());
        canvas.edit("Transformation", form -> fill(form.textWithLabel("Transformation"), HERE + "/large-orders.ktr"));
        addOutputParameter(canvas, 'j', "Job Settings");
        saveAndRun("daily", ".kjb");
        bot.awaitRows(List.of("Start|true", "Transformation|true", "Success|true"), "Entry", "Result");
    }

    /** The profile makes no launch scripts, so this calls what kitchen.sh calls. */
    @SuppressWarnings("restriction")
    private void runItWithoutSpoon(Path output) {
        List<String> arguments = List.of("-file=" + folder.resolve("daily.kjb"), "-param:OUTPUT=" + output);
        assertEquals(0, org.samovar.cli.Kitchen.run(arguments, org.samovar.cli.InstalledTypes.registry()));
    }

    private void preview(String step, List<String> orders) {
        bot.press(SWT.F10);
        bot.answer("Preview", "Quick Launch");
        bot.inDialog("Rows of " + step, _ -> bot.awaitRows(orders, "order"), "Close");
        bot.awaitWindow();
    }

    private void addOutputParameter(Canvas canvas, char key, String title) {
        bot.control(key);
        bot.inDialog(
                title,
                _ -> {
                    bot.openTab("Parameters");
                    bot.typeInto("Parameter", "OUTPUT\t" + HERE + "\n");
                    bot.awaitRows(List.of("OUTPUT|" + HERE), "Parameter", "Default value");
                },
                "OK");
        canvas.awaitFocus();
    }

    private void saveAndRun(String name, String extension) {
        bot.press(SWT.F9);
        bot.answer("Run", "Save");
        bot.chooseFile(folder.resolve(name + extension));
        bot.answer("Run Options", "Run");
        bot.awaitWindow();
        bot.awaitMessage(name + " finished");
    }

    /** Deletes the file too, so that the next run has to write it again. */
    private static void takeLargeOrdersFrom(Path output) throws IOException {
        Path file = output.resolve("large-orders.txt");
        assertEquals(LARGE_ORDERS, Files.readAllLines(file));
        Files.delete(file);
    }
}
