package org.samovar.tests.repository;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.model.Job;
import org.samovar.model.Node;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;
import org.samovar.model.xml.KettleDocument;
import org.samovar.model.xml.Tag;
import org.samovar.repository.DatabaseRepository;
import org.samovar.repository.FileRepository;
import org.samovar.repository.Item;
import org.samovar.repository.Store;
import org.samovar.repository.Transfer;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

/** Kettle's database repository, on each server. */
class DatabaseRepositoryTest {
    private static final Item LOAD = new Item("/sales/daily", "load", FlowKind.TRANSFORMATION);

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> keepsTheMeaningOfTheSamples() {
        return Server.running().stream()
                .map(server -> DynamicTest.dynamicTest(
                        server.name(),
                        () -> assertEquals(
                                List.of(),
                                RepositoryCheck.problems(server, RepositoryCheck.filesBelow("../../samples")))));
    }

    /** Two settings under one code would overwrite each other. This holds for every type that is added later, too. */
    @Test
    void keepsEverySettingOfEveryType() throws IOException {
        List<Path> files = new ArrayList<>();
        for (boolean isJob : List.of(false, true)) {
            for (String type : isJob ? Trial.STEPS.entryIds() : Trial.STEPS.stepIds()) {
                String xml = isJob
                        ? new Kjb().entry("it", type, "").xml()
                        : new Ktr().step("it", type, "").xml();
                KettleDocument document =
                        KettleDocument.read(xml.getBytes(StandardCharsets.UTF_8), RepositoryCheck.DECLARATIONS);
                Node node = document.root() instanceof Job job
                        ? job.getEntries().get(1)
                        : ((Transformation) document.root()).getSteps().get(0);
                fill(node.getSettings(), new Random(type.hashCode()), 0);
                files.add(Files.write(folder.resolve(type + (isJob ? ".kjb" : ".ktr")), document.write()));
            }
        }
        assertEquals(List.of(), RepositoryCheck.problems(Server.H2, files));
    }

    @TestFactory
    Stream<DynamicTest> storesSettingsUnderKettlesCodes() {
        return onEachServer((database, store) -> {
            store.save(
                    LOAD,
                    bytes(
                            new Ktr()
                                    .connection(database.xml("db"))
                                    .step("out", "TableOutput", "<connection>db</connection><commit>7</commit>")
                                    .step(
                                            "pick",
                                            "SelectValues",
                                            "<fields><meta><name>a</name></meta><meta><name>b</name><type>Date</type></meta></fields>")),
                    _ -> true);
            assertEquals(
                    List.of("commit | 0 | 7 | 7", "id_connection | 0 | 1 | db", "meta_type | 1 | 3 | Date"),
                    database.rows(
                            "SELECT CODE, NR, VALUE_NUM, VALUE_STR FROM R_STEP_ATTRIBUTE WHERE CODE IN ('commit', 'id_connection', 'meta_type') AND VALUE_NUM > 0 ORDER BY CODE"));
            assertFalse(database.rows("SELECT * FROM R_DATABASE").toString().contains("test-secret"));
        });
    }

    @TestFactory
    Stream<DynamicTest> aSaveThatFailsChangesNothing() {
        return onEachServer((_, store) -> {
            store.save(LOAD, bytes(new Ktr().step("first", "Dummy", "")), _ -> true);
            byte[] before = store.read(LOAD).orElseThrow();
            for (Ktr bad : List.of(
                    new Ktr().step("fine", "Dummy", "").step("odd", "NoSuchType", ""),
                    new Ktr().step("x".repeat(300), "Dummy", ""))) {
                assertThrows(IOException.class, () -> store.save(LOAD, bytes(bad), _ -> true));
                assertArrayEquals(before, store.read(LOAD).orElseThrow());
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> keepsRowsThatItDoesNotUnderstand() {
        return onEachServer((database, store) -> {
            store.save(LOAD, bytes(new Ktr().step("known", "Dummy", "").step("foreign", "Abort", "")), _ -> true);
            database.execute(
                    "UPDATE R_STEP_TYPE SET CODE = 'PlugIn' WHERE CODE = 'Abort'; "
                            + "INSERT INTO R_STEP_ATTRIBUTE VALUES (900, 1, 1, 0, 'later', 5, NULL), (901, 1, 1, 2, 'a b', 0, 'x'), (902, 1, 2, 1, 'item', 0, 'y')");
            store.save(LOAD, store.read(LOAD).orElseThrow(), _ -> false);
            assertEquals(
                    List.of("a b | 2 | 0", "item | 1 | 0", "later | 0 | 5"),
                    database.rows(
                            "SELECT CODE, NR, VALUE_NUM FROM R_STEP_ATTRIBUTE WHERE CODE IN ('later', 'a b', 'item') ORDER BY CODE"));
            assertThrows(IOException.class, () -> Transfer.export(store, LOAD, RepositoryCheck.DECLARATIONS));
        });
    }

    @TestFactory
    Stream<DynamicTest> movesAndDeletes() {
        return onEachServer((database, store) -> {
            moveAndDelete(store);
            for (String table : List.of(
                    "R_TRANSFORMATION",
                    "R_STEP",
                    "R_STEP_ATTRIBUTE",
                    "R_TRANS_ATTRIBUTE",
                    "R_CONDITION",
                    "R_VALUE",
                    "R_NOTE",
                    "R_TRANS_HOP")) {
                assertEquals(List.of(), database.rows("SELECT * FROM " + table), table);
            }
        });
    }

    @Test
    void aFileRepositoryMovesAndDeletesToo() throws IOException {
        try (Store store = new FileRepository("files", Location.of(folder))) {
            moveAndDelete(store);
            assertThrows(SamovarException.class, () -> store.createFolder("/../outside"));
        }
    }

    @TestFactory
    Stream<DynamicTest> exportsAndImports() {
        return onEachServer((database, store) -> {
            store.save(
                    LOAD,
                    bytes(new Ktr()
                            .connection(database.xml("used") + database.xml("unused"))
                            .step("in", "TableInput", "<connection>used</connection><sql>SELECT '&lt;\n'</sql>")),
                    _ -> true);
            store.save(
                    new Item("/", "nightly", FlowKind.JOB),
                    new Kjb().xml().getBytes(StandardCharsets.UTF_8),
                    _ -> true);
            byte[] export = Transfer.exportAll(store, "/", RepositoryCheck.DECLARATIONS);
            assertFalse(new String(export, StandardCharsets.UTF_8).contains("unused"));
            for (Transfer.Part part : Transfer.read(export, "all.xml", "/copy")) {
                store.save(part.item(), part.xml(), _ -> false);
            }
            Item copy = new Item("/copy/sales/daily", "load", FlowKind.TRANSFORMATION);
            assertEquals(List.of(copy, new Item("/copy", "nightly", FlowKind.JOB)), store.listAll("/copy"));
            assertEquals(
                    Meaning.of(store.read(LOAD).orElseThrow(), RepositoryCheck.DECLARATIONS),
                    Meaning.of(store.read(copy).orElseThrow(), RepositoryCheck.DECLARATIONS));
        });
    }

    @TestFactory
    Stream<DynamicTest> usersWhoSaveAtOnceGetTheirOwnRows() {
        return onEachServer((database, store) -> {
            IntStream.range(0, 8)
                    .parallel()
                    .forEach(user -> assertDoesNotThrow(() -> {
                        try (Store own = DatabaseRepository.logIn(
                                "r",
                                RepositoryCheck.connecting(database),
                                RepositoryCheck.DECLARATIONS,
                                "admin",
                                "admin")) {
                            own.save(
                                    new Item("/shared", "t" + user, FlowKind.TRANSFORMATION),
                                    bytes(new Ktr().step("s", "Dummy", "")),
                                    _ -> true);
                        }
                    }));
            assertEquals(8, store.listAll("/").size());
            assertEquals(List.of("shared"), store.folders("/"));
        });
    }

    @TestFactory
    Stream<DynamicTest> refusesAWrongPasswordAndASecondCreation() {
        return onEachServer((database, _) -> {
            assertThrows(
                    IOException.class,
                    () -> DatabaseRepository.logIn(
                            "r", RepositoryCheck.connecting(database), RepositoryCheck.DECLARATIONS, "admin", "guess"));
            assertThrows(SamovarException.class, () -> RepositoryCheck.create(database));
        });
    }

    private static void moveAndDelete(Store store) throws IOException {
        store.save(LOAD, Files.readAllBytes(Path.of("../../samples/unpaid-invoices.ktr")), _ -> true);
        store.createFolder("/old");
        assertThrows(IOException.class, () -> store.move(Item.folder("/sales"), Item.folder("/old")));
        assertThrows(IOException.class, () -> store.move(Item.folder("/sales"), Item.folder("/sales/daily/inner")));
        store.move(Item.folder("/sales/daily"), Item.folder("/old/weekly"));
        Item moved = new Item("/old", "renamed", FlowKind.TRANSFORMATION);
        store.move(new Item("/old/weekly", "load", FlowKind.TRANSFORMATION), moved);
        assertEquals(List.of(moved), store.listAll("/"));
        assertEquals("renamed", Tag.read(store.read(moved).orElseThrow()).text("info/name"));
        assertThrows(IOException.class, () -> store.delete(Item.folder("/old")));
        store.delete(moved);
        store.delete(Item.folder("/old/weekly"));
        assertEquals(List.of(), store.list("/old"));
    }

    @FunctionalInterface
    private interface Check {
        void run(Scratch database, Store store) throws IOException;
    }

    /** Kettle's flags are CHAR(1) on a connection without Booleans, so PostgreSQL's are made that way. */
    private static Stream<DynamicTest> onEachServer(Check check) {
        return Server.running().stream()
                .map(server -> DynamicTest.dynamicTest(server.name(), () -> {
                    try (Scratch database = server.fresh();
                            Store store = RepositoryCheck.create(
                                    database,
                                    "SUPPORTS_BOOLEAN_DATA_TYPE=" + (server == Server.POSTGRESQL ? "N" : "Y"))) {
                        check.run(database, store);
                    }
                }));
    }

    private static byte[] bytes(Ktr ktr) {
        return ktr.xml().getBytes(StandardCharsets.UTF_8);
    }

    private static void fill(EObject settings, Random random, int depth) {
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            List<Object> values = new ArrayList<>();
            for (int i = 0; i < (!setting.feature().isMany() ? 1 : depth < 3 ? 2 : 0); i++) {
                values.add(value(setting, random, depth));
            }
            settings.eSet(setting.feature(), setting.feature().isMany() ? values : values.get(0));
        }
    }

    private static Object value(Setting setting, Random random, int depth) {
        if (setting.nested() != null) {
            EObject nested = setting.nested().createBlank();
            fill(nested, random, depth + 1);
            return nested;
        }
        if (setting.isBoolean() || setting.valueType().isEnum()) {
            return setting.write(
                    setting.isBoolean()
                            ? random.nextBoolean()
                            : setting.choices()
                                    .get(random.nextInt(setting.choices().size())));
        }
        return (setting.valueType() == String.class ? "text " : "") + random.nextInt(1000);
    }
}
