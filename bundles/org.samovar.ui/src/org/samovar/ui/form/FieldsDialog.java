package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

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
        super(
                output ? message("form.outputFieldsOf", step.getName()) : message("form.inputFieldsOf", step.getName()),
                820,
                480);
        Inspection.Fields known = editing.freshFields(step);
        fields = output ? known.output() : known.input();
        certain = known.certain();
    }

    @Override
    protected void fill(Composite area) {
        new Label(area, SWT.NONE)
                .setText(
                        certain
                                ? message("form.fieldCount", fields.size())
                                : message("form.likelyFieldCount", fields.size()));
        new Listing<Field>(
                        area,
                        List.of(
                                Listing.Column.text(message("common.name"), 22, Field::name),
                                Listing.Column.text(
                                        message("common.type"),
                                        10,
                                        field -> field.type().toString()),
                                Listing.Column.text(message("form.length"), 4, field -> size(field.length())),
                                Listing.Column.text(message("form.precision"), 4, field -> size(field.precision())),
                                Listing.Column.text(
                                        message("form.format"),
                                        20,
                                        field -> field.format().mask()),
                                Listing.Column.text(
                                        message("form.trim"),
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
        createButton(parent, OK, message("common.close"), true);
    }
}
