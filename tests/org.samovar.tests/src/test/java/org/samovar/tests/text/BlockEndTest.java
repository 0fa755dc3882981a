package org.samovar.tests.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.samovar.text.input.parse.Delimited;
import org.samovar.text.input.parse.Dialect;

class BlockEndTest {
    private static final List<String> WELL_FORMED = List.of(
            "tea,", "\"a\nb\",", "\"\",", "\"a \"\"b\"\"\r\n\"\n", "é#\n", "\"x\"\r", "\r\n", "y".repeat(300) + ",");
    private static final List<String> STRAY = List.of("\"", "5\" pipe,", "\"a\"b", " \"", "\"\"\"");

    /** The bytes around the range hold enclosures that must not count. */
    @Test
    void aBlockEndsWhereItsLastWholeRecordDoes() {
        Delimited layout = new Delimited(Dialect.of(",", "\"", "", true));
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            int from = random.nextInt(3);
            StringBuilder text = new StringBuilder("\"".repeat(from));
            for (int piece = random.nextInt(40); piece > 0; piece--) {
                List<String> pieces = random.nextInt(25) == 0 ? STRAY : WELL_FORMED;
                text.append(pieces.get(random.nextInt(pieces.size())));
            }
            int to = text.append('\n').toString().getBytes(StandardCharsets.UTF_8).length;
            byte[] data = (text + "\"x".repeat(32)).getBytes(StandardCharsets.UTF_8);
            int expected = from;
            for (int end = from; end >= 0; end = layout.recordEnd(data, end, to)) {
                expected = end;
            }
            assertEquals(expected, layout.lastRecordEnd(data, from, to, false), text::toString);
        }
    }
}
