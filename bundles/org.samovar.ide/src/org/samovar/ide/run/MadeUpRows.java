package org.samovar.ide.run;

import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Inspection;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.ide.form.FieldRows;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Forms;
import org.samovar.ide.form.Grid;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.Step;

/** Feeds a step that has no input, so that its script can be tried. */
public final class MadeUpRows {
    private static final int ROWS = 5;

    private MadeUpRows() {}

    public static boolean areNeededBy(Node step) {
        return Flows.upstream(step, true).size() == 1;
    }

    /** Puts a Data grid before the step of a snapshot. It has the fields that a disabled hop would bring, if any. */
    public static void feed(Step step, Inspection known) {
        Flow flow = Flows.flowOf(step);
        Schema fields = Flows.hops(flow).stream()
                .filter(hop -> Flows.to(hop) == step)
                .map(hop -> known.fieldsOf(Flows.from(hop).getName()).output())
                .findFirst()
                .orElse(Schema.EMPTY);
        Node source = NodeType.all(FlowKind.TRANSFORMATION).stream()
                .filter(type -> type.id().equals("DataGrid"))
                .findFirst()
                .orElseThrow()
                .create();
        List<Grid> tables = Forms.of(source).pages().stream()
                .flatMap(page -> page.parts().stream())
                .filter(Form.Rows.class::isInstance)
                .map(part -> ((Form.Rows) part).grid())
                .toList();
        FieldRows.define(
                tables.get(0), fields.fields().stream().map(MadeUpRows::plain).toList());
        for (int row = 0; row < ROWS; row++) {
            tables.get(1).insert(row);
            for (int column = 0; column < fields.size(); column++) {
                tables.get(1).set(row, column, value(fields.field(column), row + 1));
            }
        }
        NodeEdits.add(flow, source, 0, 0);
        HopEdits.connect(source, step);
    }

    private static Field plain(Field field) {
        return Field.of(field.name(), field.type()).withMask(field.type().isTemporal() ? "yyyy-MM-dd" : "");
    }

    private static String value(Field field, int number) {
        return switch (field.type()) {
            case INTEGER, NUMBER, BIG_NUMBER -> String.valueOf(number);
            case DATE, TIMESTAMP -> "2024-01-0" + number;
            case BOOLEAN -> number % 2 == 1 ? "Y" : "N";
            case STRING, BINARY -> field.name() + " " + number;
            default -> "";
        };
    }
}
