package org.samovar.tests.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.SamovarException;
import org.samovar.model.Job;
import org.samovar.model.JobHop;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Settings;
import org.samovar.model.xml.KettleDocument;

class ReadingTest {
    @Test
    void readsATransformationWithKettlesDefaults() {
        Transformation model =
                (Transformation) Samples.read(Samples.TRANSFORMATION).root();
        Step read = model.getSteps().get(0);
        assertEquals("load", model.getName());
        assertEquals("1", model.getParameters().get(0).getDefaultValue());
        assertEquals("", model.getParameters().get(0).getDescription());
        assertEquals("7", model.getConnections().get(0).getAttributes().get(0).getValue());
        assertEquals(
                List.of(true, false, "1", "none"),
                List.of(read.isDistribute(), read.isDrawn(), read.getCopies(), read.getPartitioningMethod()));
        assertSame(read, model.getHops().get(0).getFrom());
        assertTrue(model.getHops().get(0).isEnabled());
        assertNull(model.getErrorHandlings().get(0).getTarget());
        assertNull(model.getSteps().get(1).getSettings());
    }

    @Test
    void aJobHopFindsItsEntryByExactNameAndCopy() {
        Job job = (Job) Samples.read(Samples.JOB).root();
        JobHop hop = job.getHops().get(0);
        assertSame(job.getEntries().get(2), hop.getFrom());
        assertSame(job.getEntries().get(1), hop.getTo());
        assertFalse(hop.isEvaluation());
        assertEquals("first", Samples.get(job.getEntries().get(0).getSettings(), "title"));
    }

    @Test
    void decodesText() {
        String xml =
                "<!DOCTYPE job SYSTEM 'job.dtd'><JOB><Name> a\r\nb&#xd;&#128512;&lt;<!-- c --><![CDATA[&lt;]]><?p ?></Name></JOB >";
        KettleDocument document = Samples.read(xml);
        assertEquals(" a\nb\r\uD83D\uDE00<&lt;", document.root().getName());
        assertEquals(xml, Samples.write(document));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true, €",
        "UTF-8, false, €",
        "UTF-16LE, true, €",
        "UTF-16BE, false, €",
        "windows-1252, false, €",
        "ISO-8859-1, false, &#x20ac;"
    })
    void keepsTheEncoding(String encoding, boolean marked, String euro) {
        Charset charset = Charset.forName(encoding);
        String xml =
                (marked ? "\uFEFF" : "") + "<?xml version='1.0' encoding='" + encoding + "'?><job><name>é</name></job>";
        KettleDocument document = KettleDocument.read(xml.getBytes(charset), Samples.DECLARATIONS);
        assertEquals("é", document.root().getName());
        assertArrayEquals(xml.getBytes(charset), document.write());
        document.root().setName("é€");
        assertArrayEquals(xml.replace("é", "é" + euro).getBytes(charset), document.write());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | line 1, column 1: the file is empty
            <job>~ <name>a</nome></job> | line 2, column 9: </name> is expected, not </nome>
            <job>~~<name>a & b;</name></job> | line 3, column 9: & starts no character reference
            <job><name>&#1;</name></job> | column 12: & starts no
            <job><name>a < b</name></job> | column 15: a name is expected
            <job><name>a | the file ends before </name>
            <job><!-- a </job> | column 6: this comment is never closed
            <job a='1' a='2'/> | given twice
            <job/><job/> | column 7: nothing may follow
            ~<?xml version='1.0'?><job/> | line 2, column 1: nothing may stand before
            <?xml version='1.0' encoding='martian'?><job/> | "martian" is unknown
            <!DOCTYPE job [<!ENTITY e SYSTEM 'private.txt'>]><job>&e;</job> | DOCTYPE that declares entities
            <repository/> | starts with <repository>
            """)
    void saysWhereXmlIsBad(String xml, String expected) {
        assertRefused(xml.replace("~", "\r\n").getBytes(UTF_8), expected);
    }

    @Test
    void refusesBytesOfAnotherEncoding() {
        assertRefused(
                "<job>\n<name>café</name></job>".getBytes(ISO_8859_1), "line 2, column 10: these bytes are not UTF-8");
    }

    @Test
    void refusesEveryTruncation() {
        String xml = Samples.TRANSFORMATION.strip();
        for (int length = 0; length < xml.length(); length++) {
            assertRefused(xml.substring(0, length).getBytes(UTF_8), "Bad XML at line");
        }
    }

    @Test
    void nestsUpToTheLimit() {
        String deep =
                Samples.withSettings("<condition><conditions>".repeat(249) + "</conditions></condition>".repeat(249));
        KettleDocument document = Samples.read(deep);
        assertEquals(deep, Samples.write(document));
        assertTrue(Settings.bind(Samples.firstSettings(document), Samples.Sample.class, text -> text)
                .condition()
                .isPresent());
        assertRefused("<a>".repeat(100_000).getBytes(UTF_8), "nested more than 500 deep");
    }

    private static void assertRefused(byte[] bytes, String expected) {
        String message = assertThrows(SamovarException.class, () -> KettleDocument.read(bytes, Samples.DECLARATIONS))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }
}
