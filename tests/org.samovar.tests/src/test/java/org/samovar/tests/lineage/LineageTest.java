package org.samovar.tests.lineage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.lineage.Trail;
import org.samovar.tests.kit.Trial;

class LineageTest {
    @AutoClose
    private final Engine engine = new Engine(Trial.STEPS, Trial.class.getClassLoader());

    @TempDir
    Path folder;

    private void assertTrail(String flow, String step, String field, String expected) throws IOException {
        assertEquals(
                expected.lines().toList(),
                Workpiece.of(engine, folder, flow).lineage().trace(step, field).orElseThrow().stops().stream()
                        .map(stop -> Stream.of(
                                        String.join("/", stop.path()),
                                        stop.field(),
                                        stop.event().name(),
                                        String.join(",", stop.from()),
                                        stop.doubt() == Trail.Doubt.NONE ? "" : "?" + stop.doubt())
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining(" ")))
                        .toList());
    }

    @Test
    void followsASuffixACalculationAndARename() throws IOException {
        assertTrail(Specimens.JOIN, "right", "id", """
                right id MADE
                join id_1 RENAMED id
                calc id_1 USED
                calc sum COMPUTED twice,id_1
                pick id_1 USED
                pick price RENAMED sum
                order id_1 PASSED
                order price USED
                """);
    }

    @Test
    void aFieldEndsWhereAnotherTakesItsName() throws IOException {
        assertTrail(Specimens.JOIN, "join", "price", """
                left price MADE
                join price PASSED
                calc price USED
                calc sum COMPUTED twice,id_1
                pick price RENAMED sum
                pick price DROPPED
                order price USED
                """);
    }

    @Test
    void entersAMappingAndComesBack() throws IOException {
        assertTrail(Specimens.MAPPING, "numbers", "n", """
                numbers n MADE
                map n USED
                map sum COMPUTED x,m
                map/in x RENAMED n
                map/twice x USED
                map/twice y COMPUTED x,m
                map/out x PASSED
                map/out y PASSED
                order n USED
                order sum USED
                """);
    }

    @Test
    void takesALookUpAndAnErrorHop() throws IOException {
        assertTrail("""
                rows items
                  item | price
                rows prices
                  item | price
                step look StreamLookup
                  <from>prices</from><lookup><key><name>item</name><field>item</field></key>
                  <value><name>price</name></value></lookup>
                step convert SelectValues
                  <fields><meta><name>price_1</name><rename>cost</rename><type>Number</type></meta></fields>
                step bad Dummy
                hops items > look > convert
                hops prices > look
                error hop convert > bad
                """, "bad", "price_1", """
                prices price MADE
                look price_1 RENAMED price
                convert price_1 USED
                bad price_1 PASSED
                """);
    }

    @Test
    void saysWhatIsUncertain() throws IOException {
        assertTrail(Specimens.SCRIPT + "step odd NoSuchType", "numbers", "n", """
                numbers n MADE
                code n USED ?SCRIPT
                code more COMPUTED n ?SCRIPT
                order n USED
                order more PASSED
                odd n PASSED ?UNKNOWN_STEP
                odd more PASSED ?UNKNOWN_STEP
                """);
    }
}
