package org.samovar.database.sets;

import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.engine.sql.dialect.TableTraits;

/** A table that a step writes to, and what that table allows. */
public record Target(Table table, TableTraits traits) {
    public static Target of(Database database, String schema, String name) {
        Table table = Table.of(database, schema, name);
        return new Target(table, database.dialect().traits(table));
    }

    /** For a step that reads the table too, and so cannot work with one that it cannot see. */
    public Target required() {
        table.required();
        return this;
    }

    /** A failed set of inserts uses up generated numbers, which would leave wider gaps than failed rows do. */
    public boolean takesSets(boolean tolerant, boolean inserts) {
        boolean leavesTrace = inserts && table.columns().stream().anyMatch(TableColumn::generated);
        return traits.strict() && traits.undoable() && !(tolerant && leavesTrace);
    }

    /** The name that a row gives its table. */
    public static String nameIn(Batch rows, int row, int field, Schema input, Conversions conversions) {
        String name = new Row(input, rows, row).text(field, conversions);
        if (name.isBlank()) {
            throw new SamovarException("The field '" + input.field(field).name() + "' names no table.");
        }
        return name;
    }
}
