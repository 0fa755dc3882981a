package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.samovar.engine.FlowKind;
import org.samovar.ide.NodeType;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Forms;

/** How declarations with nested records fall onto tabs. */
class LayoutTest {
    @Test
    void aLeadingRecordStaysFirst() {
        assertEquals(
                "URL",
                ((Form.Value) pages("REST client").getFirst().parts().getFirst())
                        .property()
                        .label());
    }

    @Test
    void eachListOfRecordsHasATab() {
        assertEquals(List.of("Settings", "Parameters", "Inputs", "Outputs", "Step"), titles("Mapping"));
    }

    @Test
    void aRecordInsideARecordCanHaveATab() {
        assertEquals(
                List.of("Settings", "Row grouping", "Execution results", "Result rows", "Result files", "Step"),
                titles("Job executor"));
    }

    private static List<String> titles(String type) {
        return pages(type).stream().map(Form.Page::title).toList();
    }

    private static List<Form.Page> pages(String type) {
        return Forms.of(NodeType.search(NodeType.all(FlowKind.TRANSFORMATION), type)
                        .getFirst()
                        .create())
                .pages();
    }
}
