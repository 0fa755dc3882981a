package org.samovar.tests.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.SetupException;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;
import org.samovar.tests.model.Samples.Colour;
import org.samovar.tests.model.Samples.Condition;
import org.samovar.tests.model.Samples.Sample;

class SettingsTest {
    private static Sample bind(String xml) {
        EObject settings = Samples.firstSettings(Samples.read(Samples.withSettings(xml)));
        return Settings.bind(
                settings, Sample.class, text -> text.replace("${N}", "12").replace("${NONE}", ""));
    }

    @Test
    void absentTagsGiveDefaults() {
        Sample defaults = new Sample(
                "",
                true,
                false,
                5,
                7,
                Colour.RED,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                new Samples.Target("out", false),
                new Samples.Inline(""));
        assertEquals(defaults, bind(""));
        assertEquals(defaults, bind("<header/><row_limit/><colour>-</colour><forgiving>many</forgiving><keys/>"));
    }

    @Test
    void anEmptyTextIsNotItsDefault() {
        Sample sample = bind("<file><name/></file><remark/>");
        assertEquals("", sample.file().name());
        assertEquals(Optional.of(""), sample.remark());
    }

    @Test
    void textIsKeptAsTypedAndExpandedOnlyWhereDeclared() {
        Sample sample = bind("<title> ${N} </title><row_limit> ${N} </row_limit>"
                + "<keys><key>${N}</key><key/><key> </key><key/></keys>");
        assertEquals(" 12 ", sample.title());
        assertEquals(12, sample.rowLimit());
        assertEquals(List.of("${N}", "", " ", ""), sample.keys());
    }

    @Test
    void readsOtherSpellings() {
        Sample sample = bind("<CAPTION>old</CAPTION><Header>no</Header><light>ON</light><colour>Dark Green</colour>");
        assertEquals("old", sample.title());
        assertFalse(sample.header());
        assertTrue(sample.light());
        assertEquals(Colour.GREEN, sample.colour());
        assertEquals(
                "new", bind("<caption>old</caption><title/><title>new</title>").title());
    }

    @Test
    void aRecordMayContainItsOwnType() {
        Sample sample = bind("<condition><conditions><condition><left>a</left></condition></conditions></condition>");
        assertEquals(Optional.of(new Condition("", List.of(new Condition("a", List.of())))), sample.condition());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <row_limit>${N}x</row_limit> | "Row limit" (row_limit) is "12x" (from ${N}x), but must be a whole number
            <row_limit>3000000000</row_limit> | 2147483647
            <colour>pink</colour> | "Colour" (colour) is "pink", but must be one of: RED, dark green
            <colour>blue</colour> | "Colour" (colour) is "blue", which is not supported
            <file><servlet>Y</servlet></file> | "Servlet" (servlet) is not supported
            <password>x</password> | "Password" (password) is not supported
            <fields><field/></fields> | "Name" (name) in item 1 of "Fields" is blank
            """)
    void refusesByName(String xml, String expected) {
        String message = assertThrows(SetupException.class, () -> bind(xml)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    @Test
    void listsReferencesInOrder() {
        EObject settings = Samples.firstSettings(Samples.read(Samples.TRANSFORMATION));
        assertEquals(List.of("id", "city", "k1"), Settings.references(settings, Refers.To.INPUT_FIELD));
        assertEquals(List.of(), Settings.references(settings, Refers.To.FILE));
    }

    @Test
    void documentsThatShareACacheShareClasses() {
        assertSame(
                Samples.create(Sample.class).eClass(),
                Samples.firstSettings(Samples.read(Samples.TRANSFORMATION)).eClass());
    }

    @Test
    void aNestedRecordHasOneClassWhereverItStands() {
        EClass sample = Samples.create(Sample.class).eClass();
        assertSame(
                Samples.create(Condition.class).eClass(),
                sample.getEStructuralFeature("condition").getEType());
    }
}
