package org.samovar.tests.cases;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runner of the cases must notice what is wrong, or no case means anything. */
class RunnerTest {
    private static final String CASE = """
            Writes two rows.

            file kept.txt
              kept
            rows in
              name   | n:Number
              "a | b" | 1.5
              null   | 2
            step write TextFileOutput
              <separator>;</separator><format>UNIX</format>
              <file><name>${DIR}/out</name><extention>txt</extention></file>
              <fields><field><name>name</name><type>String</type></field></fields>
            expect rows write
              name    | n:Number length=-1
              "a | b" | ~1.50
              null    | *
            expect file out.txt
              a | b
              \\n\\
            expect untouched kept.txt
            expect log
              write.0 - Finished
            """;

    @TempDir
    Path scratch;

    private void check(String text) throws IOException {
        CasesTest.check("case", text.lines().toList(), scratch);
    }

    @Test
    void passesARightCase() {
        assertDoesNotThrow(() -> check(CASE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            value = {
                "~1.50 -> 1.51 -> Expected the row",
                "~1.50 -> ~1.49 -> Expected the row",
                "null    | * -> \"\" | * -> Expected the row",
                "null    | * -> * | * -> Expected the row",
                "null    | * -> '' -> not expected",
                "length=-1 -> length=5 -> The length of n",
                "n:Number length -> n:BigNumber length -> The fields",
                "expect rows write -> expect rows wrote -> no step wrote",
                "expect file out.txt -> expect file out.txt crlf -> a | b\\r\\n",
                "expect file out.txt -> expect no log -> does not expect to change",
                "untouched kept.txt -> untouched out.txt -> expect untouched",
                "expect log -> expect no log -> is in:",
                "write.0 - Finished -> write.1 -> is not in:",
                "expect log -> expect failed -> The outcome",
                "expect log -> expect logs -> no such directive",
                "rows in -> rows in cpoy -> none of the options"
            })
    void failsAWrongCase(String right, String wrong, String complaint) {
        String message = assertThrows(AssertionError.class, () -> check(CASE.replace(right, wrong)))
                .getMessage();
        assertTrue(message.contains(complaint), message);
    }

    @Test
    void spellsAnyBytes() {
        byte[] bytes = Escapes.bytes(List.of("\\uFEFFa\\xFF\\s", "\\\\\\"), "\r\n", StandardCharsets.UTF_16BE);
        assertEquals("feff0061ff0020000d000a005c", HexFormat.of().formatHex(bytes));
    }

    @Test
    void passesTheExampleOfTheReadme() throws IOException {
        String example = Files.readString(Path.of("../README.md"))
                .split("## Step cases")[1]
                .split("```\n")[1];
        assertDoesNotThrow(() -> check(example));
    }
}
