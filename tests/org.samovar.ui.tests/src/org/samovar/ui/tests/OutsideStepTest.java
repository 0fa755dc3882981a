package org.samovar.ui.tests;

import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Screen.closeWith;

import java.awt.event.KeyEvent;
import java.util.List;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

/** The step of examples/step, whose jar the build has put into dropins. */
class OutsideStepTest extends WorkbenchTest {
    @Test
    void comesFromThePaletteWithAFormAndRuns() {
        Drawing.create("Transformation");
        Drawing.dragFromPalette("Data grid", at(100, 180));
        Drawing.dragFromPalette("Clamp", at(340, 180));
        User.shiftDrag(at("Data grid"), at("Clamp"));
        User.awaitEqual(List.of("Data grid > Clamp PLAIN"), Drawing::hops);

        Drawing.edit("Data grid", "Data grid");
        Screen.cell("Fields", 0, 0);
        User.type("score\tint\n");
        Screen.cell("Data", 0, 0);
        User.type("7\n80\n");
        closeWith("OK");
        Drawing.edit("Clamp", "Clamp");
        Screen.fill("Field", "score");
        Screen.fill("Highest", "50");
        User.photograph("outside-step");
        closeWith("OK");

        User.press(KeyEvent.VK_F10);
        Screen.awaitDialog("Preview");
        Screen.button("Quick Launch");
        Screen.awaitDialog("Rows of Clamp");
        Table preview = Screen.tableWith("score");
        User.awaitEqual(List.of("7", "50"), () -> Screen.rows(preview, "score"));
        closeWith("Close");
    }
}
