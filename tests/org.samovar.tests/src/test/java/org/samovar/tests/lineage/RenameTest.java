package org.samovar.tests.lineage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.lineage.Edit;
import org.samovar.engine.lineage.Insertion;
import org.samovar.engine.lineage.Rename;
import org.samovar.tests.cases.Case;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;
import org.samovar.tests.kit.Trial;

class RenameTest {
    @AutoClose
    private final Engine engine = new Engine(Trial.STEPS, Trial.class.getClassLoader());

    @TempDir
    Path folder;

    /** Makes the rename, and gives its edits and notices. */
    private static List<String> rename(Workpiece piece, String step, String field, String name, boolean shields)
            throws IOException {
        Rename rename = piece.plan(step, field, name, shields);
        assertEquals(Optional.empty(), rename.refusal());
        rename.applyTo(piece.model());
        Stream<String> edits = rename.edits().stream().map(edit -> switch (edit) {
            case Edit.Text text ->
                text.step() + "." + text.feature().getName() + " " + text.before() + ">" + text.after();
            case Insertion added -> added.step() + " before " + added.target();
        });
        return Stream.concat(edits, rename.notices().stream().map(notice -> notice.step() + " " + notice.concern()))
                .toList();
    }

    @Test
    void stopsWhereAnotherFieldTakesTheNameAndLeavesConstantsAlone() throws IOException {
        assertEquals(
                List.of("left.name price>cost", "calc.fieldA price>cost", "calc.fieldB price>cost"),
                rename(Workpiece.of(engine, folder, Specimens.JOIN), "calc", "price", "cost", true));
    }

    @Test
    void followsASuffixThatFallsAway() throws IOException {
        Workpiece piece = Workpiece.of(engine, folder, Specimens.JOIN);
        assertEquals(
                List.of("left.name id>key", "join.leftKeys id>key", "calc.fieldB id_1>id", "pick.name id_1>id"),
                rename(piece, "left", "id", "key", true));
        assertEquals(
                List.of(List.of(1L, 21L, "price")),
                piece.saveAndRun().succeeded().rows("order"));
    }

    @Test
    void refusesANameThatIsTakenOrWouldReorderFields() throws IOException {
        assertEquals(
                Optional.of(new Rename.Refusal(Rename.Obstacle.NAME_TAKEN, "join")),
                Workpiece.of(engine, folder, Specimens.JOIN)
                        .plan("left", "price", "CITY", true)
                        .refusal());
        Workpiece sorted = Workpiece.of(engine, folder, """
                rows in
                  a | b | c
                step pick SelectValues
                  <fields><field><name>a</name></field><select_unspecified>Y</select_unspecified></fields>
                """);
        assertEquals(
                Optional.of(new Rename.Refusal(Rename.Obstacle.OTHER_RESULT, "pick")),
                sorted.plan("in", "b", "z", true).refusal());
    }

    @Test
    void leavesAMappingsChildAsItIs() throws IOException {
        Workpiece piece = Workpiece.of(engine, folder, Specimens.MAPPING);
        assertEquals(
                List.of("numbers.name n>k", "map.from n>k", "order.name n>k"), rename(piece, "order", "n", "k", true));
        assertEquals(List.of("map.to sum>total", "order.name sum>total"), rename(piece, "order", "sum", "total", true));
        assertEquals(
                List.of("numbers.name m>j", "j as m before map", "map MAPPING"),
                rename(piece, "numbers", "m", "j", false));
        assertEquals(
                List.of(List.of(1L, 2L, 3L)), piece.saveAndRun().succeeded().rows("order"));
    }

    @Test
    void shieldsCodeOrListsIt() throws IOException {
        assertEquals(
                List.of("numbers.name n>k", "k as n before code", "code NAMED_IN_CODE"),
                rename(Workpiece.of(engine, folder, Specimens.SCRIPT), "numbers", "n", "k", true));
        assertEquals(
                List.of("numbers.name n>k", "order.name n>k", "code NAMED_IN_CODE"),
                rename(Workpiece.of(engine, folder, Specimens.SCRIPT), "numbers", "n", "k", false));
    }

    @Test
    void renamesAfterAQueryAndKeepsTheColumnThatABlankFieldStoodFor() throws IOException {
        try (Scratch database = Server.H2.fresh()) {
            Workpiece piece = new Workpiece(engine, Case.save("""
                    A case.

                    database
                      CREATE TABLE t (id BIGINT, name VARCHAR(9))
                    step read TableInput
                      <connection>db</connection><sql>SELECT CAST(1 AS BIGINT) AS id, 'Ann' AS name</sql>
                    step write InsertUpdate
                      <connection>db</connection><lookup><table>t</table>
                      <key><name>id</name><field>id</field><condition>=</condition></key>
                      <value><name>id</name></value><value><name>name</name></value></lookup>
                    """.lines().toList(), folder, database));
            piece.ask("read");
            assertEquals(
                    List.of("write.field >person", "NAME as person before write", "read SQL"),
                    rename(piece, "read", "name", "person", true));
            piece.saveAndRun().succeeded();
            assertEquals(List.of("1 | Ann"), database.rows("SELECT * FROM t"));
        }
    }
}
