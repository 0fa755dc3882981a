package org.samovar.engine.step;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/**
 * The layout of several streams that flow into one. Fields unite by position and take the first stream's names and
 * formats. A stream may lack the last fields of another, which are then null.
 */
public final class Union {
    private final Schema schema;

    /** Layouts that the first does not accept are left out. */
    public Union(List<Schema> layouts) {
        Schema united = layouts.isEmpty() ? Schema.EMPTY : layouts.get(0);
        for (Schema layout : layouts) {
            if (layout != united && agree(united, layout)) {
                united = unite(united, layout);
            }
        }
        schema = united;
    }

    public Schema schema() {
        return schema;
    }

    /** False if such rows would put values into the wrong fields. */
    public boolean accepts(Schema layout) {
        return layout == schema || layout.size() <= schema.size() && agree(schema, layout);
    }

    /** Gives rows of an accepted layout the united one. */
    public Batch conform(Batch batch, Schema layout) {
        Batch rows = batch;
        for (int i = 0; layout != schema && i < schema.size(); i++) {
            if (i >= layout.size()) {
                rows = rows.plus(Column.constant(schema.field(i).type(), null, rows.size()));
            } else if (layout.field(i).isLazy() && !schema.field(i).isLazy()) {
                rows = rows.with(i, rows.column(i));
            }
        }
        return rows;
    }

    /** The message for rows that are not accepted. */
    public static String mismatch(String step, Schema layout, String otherStep, Schema otherLayout) {
        return "Rows from '" + step + "' have the fields " + layout + ", but rows from '" + otherStep + "' have "
                + otherLayout + ". Give both the same fields in the same order, as with Select values.";
    }

    private static boolean agree(Schema a, Schema b) {
        boolean sameWidth = a.size() == b.size();
        int common = Math.min(a.size(), b.size());
        for (int i = 0; i < common; i++) {
            Field left = a.field(i);
            Field right = b.field(i);
            boolean renamed = !left.name().equalsIgnoreCase(right.name());
            boolean moved = renamed && a.find(right.name()) >= 0 && b.find(left.name()) >= 0;
            if (left.type() != right.type() || moved || renamed && !sameWidth) {
                return false;
            }
        }
        return sameWidth || common > 0;
    }

    private static Schema unite(Schema a, Schema b) {
        Schema united = a;
        for (int i = 0; i < Math.max(a.size(), b.size()); i++) {
            if (i >= a.size()) {
                united = united.plus(b.field(i).parsed());
            } else if (a.field(i).isLazy() && (i >= b.size() || !readAlike(a.field(i), b.field(i)))) {
                united = united.with(i, a.field(i).parsed());
            }
        }
        return united;
    }

    private static boolean readAlike(Field a, Field b) {
        return b.isLazy() && a.unparsed().format().equals(b.unparsed().format());
    }

    /** A step's rows in the united layout. It fails at a row that is not accepted, naming the step that sets the layout. */
    public Input conforming(Input input, String step, String firstStep) {
        return new Input() {
            @Override
            public Schema schema() {
                return schema;
            }

            @Override
            public Batch next() {
                Batch batch = input.next();
                if (batch != null && !accepts(input.schema())) {
                    throw new SamovarException(mismatch(step, input.schema(), firstStep, schema));
                }
                return batch == null ? null : conform(batch, input.schema());
            }
        };
    }
}
