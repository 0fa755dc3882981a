package org.samovar.tests.lineage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.Remedy;
import org.samovar.tests.kit.Trial;

class RemediesTest {
    @AutoClose
    private final Engine engine = new Engine(Trial.STEPS, Trial.class.getClassLoader());

    @TempDir
    Path folder;

    @Test
    void curesAJoinWithAWrongKeyAndUnsortedSides() throws IOException {
        Workpiece piece = Workpiece.of(engine, folder, """
                rows left
                  code
                  b
                  a
                rows right
                  codes | n:Integer
                  b | 2
                  a | 1
                step join MergeJoin
                  <join_type>INNER</join_type><step1>left</step1><step2>right</step2>
                  <keys_1><key>code</key></keys_1><keys_2><key>code</key></keys_2>
                hops left > join
                hops right > join
                """);
        assertEquals(new Remedy(Remedy.Kind.SORT, "left", List.of("code")), piece.cure());
        assertEquals(new Remedy(Remedy.Kind.OTHER_FIELD, "code", List.of("codes")), piece.cure());
        assertEquals(new Remedy(Remedy.Kind.SORT, "right", List.of("codes")), piece.cure());
        assertEquals(List.of(), piece.inspect().findings());
        assertEquals(
                List.of(List.of("a", "a", 1L), List.of("b", "b", 2L)),
                piece.saveAndRun().succeeded().rows("join"));
    }

    @Test
    void oneSortTakesAllMainInputs() throws IOException {
        Workpiece piece = Workpiece.of(engine, folder, """
                rows some
                  k
                  b
                  a
                rows more
                  k
                  b
                step keep FilterRows
                  <send_true_to>once</send_true_to><send_false_to>rest</send_false_to>
                  <compare><condition><leftvalue>k</leftvalue><function>IS NOT NULL</function></condition></compare>
                step rest Dummy
                step once Unique
                  <fields><field><name>k</name></field></fields>
                hops some > keep > once
                hops keep > rest
                hops more > once
                """);
        piece.cure();
        assertEquals(List.of(), piece.inspect().findings());
        assertEquals(
                List.of(List.of("a"), List.of("b")),
                piece.saveAndRun().succeeded().rows("once"));
    }

    @Test
    void declaresAParameter() throws IOException {
        Workpiece piece = Workpiece.of(engine, folder, """
                step say WriteToLog
                  <logmessage>${GREETING}</logmessage>
                """);
        piece.cure();
        assertEquals("GREETING", piece.model().getParameters().getFirst().getName());
        assertEquals(List.of(), piece.inspect().findings());
    }
}
