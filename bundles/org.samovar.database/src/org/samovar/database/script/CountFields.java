package org.samovar.database.script;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Effects;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The fields, if named, that get the numbers of rows which SQL has touched. */
public record CountFields(
        @Xml("update_field") @Refers(Refers.To.NEW_FIELD) String updated,
        @Xml("insert_field") @Refers(Refers.To.NEW_FIELD) String inserted,
        @Xml("delete_field") @Refers(Refers.To.NEW_FIELD) String deleted,
        @Xml("read_field") @Refers(Refers.To.NEW_FIELD) String read) {
    Schema addTo(Schema input, Conversions conversions) {
        return input.plus(Stream.of(updated, inserted, deleted, read)
                .filter(name -> !name.isEmpty())
                .map(name -> conversions.newField(name, ValueType.INTEGER).withSize(10, 0))
                .toList());
    }

    Batch addTo(Batch row, Effects effects) {
        List<String> names = List.of(updated, inserted, deleted, read);
        List<Long> counts = List.of(effects.updated(), effects.inserted(), effects.deleted(), effects.read());
        return row.plus(IntStream.range(0, names.size())
                .filter(i -> !names.get(i).isEmpty())
                .mapToObj(i -> Column.of(ValueType.INTEGER, counts.get(i)))
                .toArray(Column[]::new));
    }
}
