package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/** Prints the values of single rows, for logs and variables. */
final class RowPrinter {
    private final List<Converter> printers = new ArrayList<>();

    RowPrinter(Schema schema, Conversions conversions) {
        for (Field field : schema.fields()) {
            printers.add(conversions.printer(field.parsed()));
        }
    }

    /** One text or null for each field. */
    List<String> texts(Batch batch, int row) {
        Batch one = batch.slice(row, row + 1);
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < printers.size(); i++) {
            RowErrors errors = (_, field, problem) -> RowErrors.FAIL.add(row, field, problem);
            texts.add(((BytesColumn) printers.get(i).convert(one.column(i, errors), errors)).string(0));
        }
        return texts;
    }
}
