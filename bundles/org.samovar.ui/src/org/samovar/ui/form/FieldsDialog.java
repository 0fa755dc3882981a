package org.samovar.ui.form;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.Inspection;
import org.samovar.ide.Words;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Listing;

/** Lists the fields that reach or leave a step. */
public final class FieldsDialog extends LargeDialog {
    private final Schema fields;
    private final boolean certain;

    public FieldsDialog(Editing editing, Node step, boolean output) {
        super((output ? "Output" : "Input") + " Fields of " + step.getName(), 820, 480);
        Inspection.Fields known = editing.freshFields(step);
        fields = output ? known.output() : known.input();
        certain = known.certain();
    }

    @Override
    protected void fill(Composite area) {
        new Label(area, SWT.NONE)
                .setText(
                        Words.count(fields.size(), "field") + (certain ? "" : ", as far as can be told without a run"));
        new Listing<Field>(
                        area,
                        List.of(
                                Listing.Column.text("Name", 22, Field::name),
                                Listing.Column.text(
                                        "Type", 10, field -> field.type().toString()),
                                Listing.Column.text("Length", 4, field -> size(field.length())),
                                Listing.Column.text("Precision", 4, field -> size(field.precision())),
                                Listing.Column.text(
                                        "Format", 20, field -> field.format().mask()),
                                Listing.Column.text(
                                        "Trim",
                                        6,
                                        field -> Words.of(field.format().trim()))),
                        _ -> null)
                .show(fields.fields());
    }

    private static String size(int value) {
        return value < 0 ? "" : String.valueOf(value);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Close", true);
    }
}
