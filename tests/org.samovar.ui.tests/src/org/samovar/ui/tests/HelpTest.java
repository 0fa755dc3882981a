package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.junit.jupiter.api.Test;
import org.samovar.engine.FlowKind;
import org.samovar.ide.NodeType;
import org.samovar.ui.help.ReferenceWindow;

/** The step reference in Spoon. */
class HelpTest extends WorkbenchTest {
    @Test
    void theMenuOpensASearchableList() {
        Screen.menu("Help", "Step Reference");
        Screen.awaitDialog("Step Reference");
        User.type("rest cl");
        awaitPage("REST client", "May hold variables.");
        User.photograph("help-search");
        Screen.tab("Job Entries");
        User.type("mail\n");
        awaitPage("Mail", "Type in a file: MAIL");
        Screen.closeWith("Close");
    }

    @Test
    void f1ExplainsTheSelectedStepOrPaletteItem() {
        Drawing.open(chain("help", "Sort rows"));
        User.click(Drawing.at("Sort rows"));
        User.press(KeyEvent.VK_F1);
        awaitPage("Sort rows", "fields/field/ascending");
        User.photograph("help-step");
        Screen.closeWith("Close");

        User.click(Screen.treeItem(" Data grid"));
        User.press(KeyEvent.VK_F1);
        awaitPage("Data grid", "Type in a file: DataGrid");
        Screen.closeWith("Close");
    }

    @Test
    void aDialogOffersHelpAndStaysUsable() {
        Drawing.open(chain("help", "Sort rows"));
        Drawing.edit("Sort rows", "Sort rows");
        Screen.fill("Name", "By age");
        User.press(KeyEvent.VK_F1);
        awaitPage("Sort rows", "Folder for temporary files");
        Screen.button("Close");
        Screen.awaitDialog("Sort rows");
        Point name = Screen.middle(Screen.field("Name"));
        Screen.button("Help");
        awaitPage("Sort rows", "Type in a file: SortRows");
        User.photograph("help-dialog");
        User.click(name);
        Screen.awaitDialog("Sort rows");
        User.press(KeyEvent.VK_END);
        User.type(" and name\n");
        Screen.awaitWorkbench();
        assertTrue(Drawing.xml().contains("<name>By age and name</name>"));
    }

    @Test
    void everyTypeHasAPage() {
        for (FlowKind kind : FlowKind.values()) {
            for (NodeType type : NodeType.all(kind)) {
                User.act(() -> ReferenceWindow.show(type));
                awaitPage(type.name(), type.summary());
            }
        }
    }

    static void awaitPage(String title, String part) {
        Screen.control(
                StyledText.class,
                "help on " + title + " with " + part,
                page -> page.getLine(0).equals(title) && page.getText().contains(part));
    }
}
