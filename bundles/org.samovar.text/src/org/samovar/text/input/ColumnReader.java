package org.samovar.text.input;

import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.text.input.parse.Cells;

/** Makes one field's column from a file's cells. Several threads call it at once. */
@FunctionalInterface
interface ColumnReader {
    Column read(Cells cells, int column, Location file, RowErrors errors);

    /** Reads a value as it stands, now or, if the field is lazy, when a step asks for it. */
    static ColumnReader of(Field field, Conversions conversions) {
        Converter parser = conversions.parser(field.parsed());
        boolean emptyIsNull = conversions.emptyIsNull() || field.type() != ValueType.STRING;
        if (!field.isLazy()) {
            return (cells, column, _, errors) -> parser.convert(cells.column(column, emptyIsNull), errors);
        }
        return (cells, column, file, _) -> new UnparsedColumn(
                cells.column(column, emptyIsNull),
                (text, errors) -> parser.convert(
                        text,
                        (row, name, problem) -> errors.add(row, name, problem + " It was read from " + file + ".")));
    }
}
