package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.button;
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
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;
import org.samovar.ide.Ide;
import org.samovar.ide.Session;
import org.samovar.ide.edit.ConnectionEdits;
import org.samovar.model.Connection;
import org.samovar.repository.Repositories;
import org.samovar.ui.repository.RepositoryView;

/** Connections, tables and a database repository on a real MySQL server, with only the mouse and the keyboard. */
@EnabledIfEnvironmentVariable(named = "SAMOVAR_TEST_MYSQL", matches = "\\d+")
class DatabaseTest extends WorkbenchTest {
    private static final String PORT = System.getenv("SAMOVAR_TEST_MYSQL");
    private static final List<String> TEAS = List.of("id;name", "1;Assam", "2;Sencha");

    private static <T> T onServer(Function<Database, T> work) {
        Connection connection = ConnectionEdits.create("server");
        connection.setServer("127.0.0.1");
        ConnectionEdits.setPort(connection, PORT);
        connection.setDatabase("mysql");
        connection.setUsername("tester");
        connection.setPassword("test-secret");
        try (Database database = Ide.ENGINE.connector().open(ConnectionSpec.of(connection), new Variables(Map.of()))) {
            return work.apply(database);
        }
    }

    @BeforeEach
    void createTheShop() {
        onServer(database -> Stream.of(
                        "DROP DATABASE IF EXISTS shop",
                        "DROP DATABASE IF EXISTS works",
                        "CREATE DATABASE shop",
                        "CREATE DATABASE works",
                        "CREATE TABLE shop.teas (id INT PRIMARY KEY, name VARCHAR(20))",
                        "INSERT INTO shop.teas VALUES (1, 'Assam'), (2, 'Sencha')")
                .map(database::execute)
                .toList());
    }

    @AfterEach
    void forgetTheRepository() throws IOException {
        Session.use(null);
        for (Repositories.Definition each : Repositories.ofUser().definitions()) {
            if (each.name().equals("Works")) {
                Repositories.ofUser().remove(each);
            }
        }
        User.act(RepositoryView::refreshIfOpen);
    }

    @Test
    void buildsAJobInANewRepositoryThatKitchenRunsByName() throws Exception {
        createRepository();
        logIn();
        Screen.pick(() -> User.rightClick(Screen.treeItem("Works")), "New Transformation");
        drawTableInput();
        Drawing.addAfter("Table input", "Text file output");
        Drawing.edit("Text file output", "Text file output");
        fill("File", folder.resolve("teas").toString());
        tab("Fields");
        button("Get Fields");
        Table fields = Screen.grid("Fields");
        awaitEqual(List.of("id", "name", ""), () -> rows(fields, "Field"));
        closeWith("OK");
        saveAs("export");

        drawJob();
        saveAs("nightly");
        press(KeyEvent.VK_F9);
        awaitDialog("Run Options");
        closeWith("Run");
        Screen.awaitMessage("nightly finished");
        Table entries = Screen.tableWith("Entry");
        awaitEqual(
                List.of(
                        "Start|true",
                        "Create file|true",
                        "File exists|true",
                        "Table exists|true",
                        "Transformation|true",
                        "Success|true"),
                () -> rows(entries, "Entry", "Result"));
        photograph("repository");
        Path output = folder.resolve("teas.txt");
        assertEquals(TEAS, strippedLines(output));

        Files.delete(output);
        Files.delete(folder.resolve("flag"));
        launch(0, "kitchen.sh", "-rep=Works", "-user=admin", "-pass=open-sesame", "-dir=/", "-job=nightly");
        assertEquals(TEAS, strippedLines(output));
        assertTrue(Files.exists(folder.resolve("flag")));
    }

    @Test
    void createsATargetTableAndMapsFieldsToIt() throws Exception {
        Drawing.create("Transformation");
        drawTableInput();
        Drawing.addAfter("Table input", "Table output");
        Drawing.edit("Table output", "Table output");
        fill("Connection", "shop");
        fill("Table", "copies");
        button("SQL");
        awaitDialog("SQL for shop");
        photograph("sql");
        button("Execute");
        awaitDialog("Table output");
        onServer(database -> database.execute("ALTER TABLE shop.copies CHANGE name Name_ VARCHAR(20)"));
        button("Store only the listed fields");
        tab("Fields");
        button("Map Fields");
        awaitDialog("Map Fields to copies");
        button("OK");
        awaitDialog("Table output");
        Table mapped = Screen.grid("Fields");
        awaitEqual(List.of("id|id", "Name_|name", "|"), () -> rows(mapped, "Column", "Field"));
        closeWith("OK");

        Drawing.saveToRun(folder.resolve("copy.ktr"));
        closeWith("Run");
        Screen.awaitMessage("copy finished");
        assertEquals(2L, (long) onServer(database -> database.number(
                "SELECT COUNT(*) FROM shop.copies c JOIN shop.teas t ON t.id = c.id AND name = Name_")));
    }

    private static List<String> strippedLines(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.replace(" ", ""))
                .toList();
    }

    private static void fillConnection(String name, String database) {
        fill("Name", name);
        fill("Host", "127.0.0.1");
        fill("Port", PORT);
        fill("Database", database);
        fill("User", "tester");
        fill("Password", "test-secret");
        button("Test");
        Screen.control(Label.class, "the verdict", label -> label.getText().startsWith("Connected to M"));
    }

    private static void createRepository() {
        tab("Repository");
        button("In a Database");
        awaitDialog("New Database Repository");
        fillConnection("Works", "works");
        fill("Password for the new user admin", "open-sesame");
        closeWith("Create");
    }

    private static void logIn() {
        User.doubleClick(Screen.treeItem("Works"));
        awaitDialog("Connect to Works");
        type("wrong\n");
        awaitDialog("Connect");
        button("OK");
        awaitDialog("Connect to Works");
        fill("Password", "open-sesame");
        closeWith("Connect");
    }

    private static void drawTableInput() {
        Drawing.dragFromPalette("Table input", at(100, 120));
        Drawing.edit("Table input", "Table input");
        button("Connections");
        awaitDialog("Connections");
        fillConnection("shop", "shop");
        photograph("connections");
        button("OK");
        awaitDialog("Table input");
        button("Get SQL Select Statement");
        awaitDialog("Choose a Table of shop");
        Table tables = Screen.control(Table.class, "the tables", table -> table.getItemCount() == 1);
        click(User.ui(() -> Screen.middle(tables, tables.getItem(0).getBounds(0))));
        Table preview = Screen.tableWith("name");
        awaitEqual(List.of("1|Assam", "2|Sencha"), () -> rows(preview, "id", "name"));
        photograph("explorer");
        button("Choose");
        awaitDialog("Table input");
        Screen.control(
                StyledText.class, "the query", text -> text.getText().matches("(?s)SELECT.*id.*name.*FROM teas\\s*"));
        photograph("table-input");
        closeWith("OK");
    }

    private void drawJob() {
        Screen.pick(() -> User.rightClick(Screen.treeItem("Works")), "New Job");
        String before = "Start";
        for (String entry : List.of("Create file", "File exists", "Table exists", "Transformation", "Success")) {
            Drawing.addAfter(before, entry);
            before = entry;
        }
        for (String entry : List.of("Create file", "File exists")) {
            Drawing.edit(entry, entry);
            fill("File", folder.resolve("flag").toString());
            closeWith("OK");
        }
        Drawing.edit("Table exists", "Table exists");
        fill("Connection", "shop");
        fill("Table", "teas");
        closeWith("OK");
        Drawing.edit("Transformation", "Transformation");
        button("Choose");
        awaitDialog("Choose a Transformation");
        User.doubleClick(Screen.treeItem("export"));
        awaitDialog("Transformation");
        photograph("child");
        closeWith("OK");
    }

    private static void saveAs(String name) {
        User.control('s');
        awaitDialog("Save in Works");
        type(name);
        photograph("save-in-repository");
        closeWith("Save");
        Screen.treeItem(name);
    }
}
