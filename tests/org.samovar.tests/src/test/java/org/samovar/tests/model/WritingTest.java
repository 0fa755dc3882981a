package org.samovar.tests.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.Test;
import org.samovar.core.SamovarException;
import org.samovar.model.ModelFactory;
import org.samovar.model.Parameter;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.xml.KettleDocument;

class WritingTest {
    private final KettleDocument document = Samples.read(Samples.TRANSFORMATION);
    private final Transformation model = (Transformation) document.root();
    private final EObject settings = Samples.firstSettings(document);

    /** The arguments are pairs of an old text and its replacement. */
    private void assertChanges(String... pairs) {
        String expected = Samples.TRANSFORMATION;
        for (int i = 0; i < pairs.length; i += 2) {
            assertTrue(expected.contains(pairs[i]), pairs[i]);
            expected = expected.replace(pairs[i], pairs[i + 1]);
        }
        assertEquals(expected, Samples.write(document));
    }

    @Test
    void anUndoneEditLeavesNoTrace() {
        Step removed = model.getSteps().remove(1);
        Samples.set(settings, "title", "other");
        document.write();
        model.getSteps().add(removed);
        Samples.set(settings, "title", "a & b");
        assertChanges();
    }

    @Test
    void oneSettingChangesOneLine() {
        Samples.set(settings, "title", "x < y");
        assertChanges("a &#x26; b", "x &lt; y");
    }

    @Test
    void anAbsentSettingAddsOneLine() {
        Samples.set(settings, "rowLimit", "${N}");
        assertChanges("</condition>\n  </step>", "</condition>\n    <row_limit>${N}</row_limit>\n  </step>");
    }

    @Test
    void hopsFollowARenamedStep() {
        model.getSteps().get(0).setName("Read");
        assertChanges(">read<", ">Read<", ">READ<", ">Read<");
    }

    @Test
    void aMovedItemTakesItsCommentAndUnknownTagsAlong() {
        Samples.list(settings, "fields").move(0, 1);
        String city = "\n      <field>\n        <name>city</name>\n      </field>";
        assertChanges(city, "", "<fields>", "<fields>" + city);
    }

    @Test
    void aRemovedItemLeavesItsComment() {
        Samples.list(settings, "fields").remove(0);
        assertChanges("      <field>\n        <name>id</name>\n        <extra>kept</extra>\n      </field>\n", "");
    }

    @Test
    void aBareTextIsInsertedWhereItBelongs() {
        Samples.list(settings, "keys").add(1, "k2");
        assertChanges("<key>k1</key>", "<key>k1</key>\n      <key>k2</key>");
    }

    @Test
    void anItemMovedDeeperIsIndentedAnew() {
        EList<Object> conditions = Samples.list((EObject) Samples.get(settings, "condition"), "conditions");
        EObject group = Samples.create(Samples.Condition.class);
        Samples.list(group, "conditions").add(conditions.get(0));
        conditions.add(group);
        String nested = "<left/>\n<conditions>\n  <condition>\n    <left>x</left>\n  </condition>\n</conditions>";
        assertChanges("          <left>x</left>\n", nested.indent(10));
    }

    @Test
    void newElementsTakeTheFilesIndentationAndLineEnds() {
        String xml = Samples.JOB.replace("\n", "\r\n");
        KettleDocument job = Samples.read(xml);
        Parameter parameter = ModelFactory.eINSTANCE.createParameter();
        parameter.setName("a\nb");
        job.root().getParameters().add(parameter);
        String added = "\t<parameters>\n\t\t<parameter>\n\t\t\t<name>a\nb</name>\n\t\t\t<default_value/>\n"
                + "\t\t\t<description/>\n\t\t</parameter>\n\t</parameters>\n</job>";
        assertEquals(xml.replace("</job>", added.replace("\n", "\r\n")), Samples.write(job));
    }

    @Test
    void anOlderTagIsEditedInPlace() {
        KettleDocument old = Samples.read(Samples.withSettings("<Caption>a</Caption>"));
        Samples.set(Samples.firstSettings(old), "title", "b");
        assertEquals(Samples.withSettings("<Caption>b</Caption>"), Samples.write(old));
    }

    @Test
    void aNewStepGetsAllItsTags() {
        KettleDocument fresh = KettleDocument.newTransformation("first", Samples.DECLARATIONS);
        Step step = ModelFactory.eINSTANCE.createStep();
        step.setSettings(Samples.create(Samples.Sample.class));
        ((Transformation) fresh.root()).getSteps().add(step);
        String xml = Samples.write(fresh);
        for (String line : List.of(
                "<name>first</name>",
                "<title>untitled</title>",
                "<header>Y</header>",
                "<copies>1</copies>",
                "  <name>out</name>")) {
            assertTrue(xml.contains("\n    " + line + "\n"), xml);
        }
        assertEquals(
                "first",
                Samples.read(Samples.write(KettleDocument.newJob("first", Samples.DECLARATIONS)))
                        .root()
                        .getName());
    }

    @Test
    void refusesACharacterThatXmlCannotHold() {
        Samples.set(settings, "title", "\u0001");
        assertTrue(assertThrows(SamovarException.class, document::write)
                .getMessage()
                .contains("U+0001"));
    }
}
