package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.Facts;
import org.samovar.search.index.FlowIndex;
import org.samovar.search.index.Kind;
import org.samovar.search.index.Query;

/** What a search finds, without widgets. */
class FindUsagesTest {
    private final FlowIndex index = new FlowIndex();
    private Shop shop;

    @BeforeEach
    void fill(@TempDir Path folder) {
        shop = new Shop(folder).fill();
    }

    private List<String> find(Kind kind, String name) {
        return shop.catalog(index).find(new Query(kind, name)).groups().stream()
                .flatMap(group -> group.usages().stream())
                .map(usage -> (usage.node().isEmpty() ? usage.setting() : usage.node()) + " " + usage.role())
                .toList();
    }

    @Test
    void tellsWritesOfATableFromReadsAndText() {
        List<String> all =
                List.of("Store orders WRITES", "Remove old orders TEXT", "Look up amount READS", "Best customers TEXT");
        assertEquals(all, find(Kind.TABLE, "orders"));
        assertEquals(all, find(Kind.TABLE, "DW.\"orders\""));
        assertEquals(all.subList(1, 4), find(Kind.TABLE, "staging.orders"));
        assertEquals(List.of(), find(Kind.TABLE, "order"));
        assertEquals(List.of(), find(Kind.TABLE, "."));
    }

    @Test
    void findsAColumnOfOneTable() {
        assertEquals(
                List.of("Store orders WRITES", "Remove old orders TEXT", "Look up amount READS"),
                find(Kind.COLUMN, "orders.amount"));
        assertEquals(List.of(), find(Kind.COLUMN, "invoices.amount"));
    }

    @Test
    void findsAConnectionInAnyCase() {
        assertEquals(
                List.of(
                        "Connection warehouse DEFINES",
                        "Store orders USES",
                        "Remove old orders USES",
                        "Look up amount USES",
                        "Best customers USES"),
                find(Kind.CONNECTION, "warehouse"));
    }

    @Test
    void aParameterCountsOnlyWhereItIsDeclaredOrPassed() {
        assertEquals(
                List.of("Parameter REGION DEFINES", "Log region READS", "Load orders PASSES"),
                find(Kind.PARAMETER, "REGION"));
        assertEquals(
                List.of(
                        "Parameter REGION DEFINES",
                        "Log region READS",
                        "Remove old orders READS",
                        "Load orders PASSES"),
                find(Kind.VARIABLE, "${REGION}"));
        assertEquals(List.of("Store orders READS"), find(Kind.VARIABLE, "COMMIT"));
    }

    @Test
    void showsNothingOfAPasswordButItsVariable() {
        assertEquals(
                "${SECRET}",
                shop.catalog(index)
                        .find(new Query(Kind.VARIABLE, "SECRET"))
                        .groups()
                        .getFirst()
                        .usages()
                        .getFirst()
                        .text());
    }

    @Test
    void findsWhoCallsReadsAndWritesAFile() {
        shop.job(
                "other.kjb",
                Shop.callsByName("By name", "/load", "Orders"),
                Shop.calls("Elsewhere", "${BASE}/orders.ktr"),
                Shop.calls("Namesake", Shop.HERE + "/old/orders.ktr"));
        assertEquals(
                List.of("Load orders CALLS", "By name CALLS", "Elsewhere POSSIBLE"),
                find(Kind.FILE, "shop/load/orders.ktr"));
        assertEquals(List.of("Read orders READS"), find(Kind.FILE, "orders.csv"));
        assertEquals(List.of("Write copy WRITES"), find(Kind.FILE, "shop/data/staged.txt"));
        assertEquals(List.of("Read orders READS", "Write copy WRITES"), find(Kind.FILE, "shop/data"));
    }

    @Test
    void findsTablesInListsAndSearchesUnknownStepsAsText() {
        shop.transformation("odd.ktr", "", Shop.node("step", "Plug-in", "NoSuchType", "<target>refunds</target>"));
        shop.job(
                "odd.kjb",
                Shop.node("entry", "Empty", "TRUNCATE_TABLES", "<fields><field><name>refunds</name></field></fields>"));
        assertEquals(List.of("Empty USES", "Plug-in TEXT"), find(Kind.TABLE, "refunds"));
        assertEquals(List.of(), find(Kind.TABLE, "target"));
    }

    @Test
    void marksASettingThatHasNoEffect() {
        shop.write("load/orders.ktr", shop.read("load/orders.ktr").replace("<specify_fields>Y", "<specify_fields>N"));
        assertEquals("Store orders SWITCHED_OFF", find(Kind.COLUMN, "amount").getFirst());
    }

    @Test
    void seesChangesOnDiskAndNamesWhatItCannotRead() throws IOException {
        assertEquals(List.of("Stage again CALLS", "Stage orders CALLS"), find(Kind.FILE, "stage.ktr"));
        Files.delete(shop.root().resolve("export.kjb"));
        shop.job("new/weekly.kjb", Shop.calls("Weekly", "../stage.ktr"));
        shop.write("nightly.kjb", "<job>");
        assertEquals(List.of("Weekly CALLS"), find(Kind.FILE, "stage.ktr"));
        assertEquals(
                List.of("shop/nightly.kjb"),
                shop.catalog(index).find(new Query(Kind.TABLE, "x")).unreadable().stream()
                        .map(Catalog.Group::name)
                        .toList());
    }

    @Test
    void suggestsTablesOfSettingsAndOfSql() {
        assertEquals(
                List.of("dw.orders", "old_orders", "orders"),
                shop.catalog(index).names().get(Kind.TABLE));
    }

    @Test
    void readsANewStepOrEntryOfEveryType() {
        for (FlowKind kind : FlowKind.values()) {
            Document document = Document.untitled(kind, "all", shop.root());
            for (NodeType type : NodeType.all(kind)) {
                Node node = type.create();
                Settings.places(node.getSettings(), Refers.To.FILE).forEach(place -> place.set(Shop.HERE + "/f"));
                Settings.places(node.getSettings(), Refers.To.TABLE).forEach(place -> place.set("t"));
                NodeEdits.add(document.flow(), node, 0, 0);
            }
            Facts facts = Facts.of(document.path(), document.xml().write());
            assertEquals("", facts.problem());
            for (Node node : Flows.nodes(document.flow())) {
                assertEquals(
                        Settings.places(node.getSettings(), Refers.To.FILE).size(),
                        facts.links().stream()
                                .filter(link -> link.usage().node().equals(node.getName())
                                        && link.name().endsWith("/f"))
                                .count(),
                        node.getName());
            }
        }
    }
}
