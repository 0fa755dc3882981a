package org.samovar.text.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.ErrorFolders;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** What Text file input does with bad values and files. */
public record TextErrors(
        @Xml("error_ignored") @Help("A value that cannot be read becomes null, and the run goes on.")
        boolean ignoreErrors,

        @Xml("error_line_skipped") @AppliesIf("ignoreErrors")
        boolean skipBadLines,

        boolean skipBadFiles,

        @Xml("error_count_field") @Refers(Refers.To.NEW_FIELD) @AppliesIf("ignoreErrors")
        String countField,

        @Xml("error_fields_field")
        @Refers(Refers.To.NEW_FIELD)
        @Label("Field for the bad fields")
        @AppliesIf("ignoreErrors")
        String fieldsField,

        @Xml("error_text_field") @Refers(Refers.To.NEW_FIELD) @AppliesIf("ignoreErrors")
        String textField,

        @Xml("file_error_field") @Expand @Label("Error hop field for the file") @Refers(Refers.To.NEW_FIELD)
        String fileField,

        @Xml("file_error_message_field") @Expand @Label("Error hop field for the message") @Refers(Refers.To.NEW_FIELD)
        String messageField,

        @Xml(".") @AppliesIf("ignoreErrors") ErrorFolders folders) {
    /** The fields that describe a row's errors. */
    List<Field> fields(Conversions conversions) {
        List<Field> fields = new ArrayList<>(List.of(
                Numbering.field(countField, conversions),
                conversions.newField(fieldsField, ValueType.STRING),
                conversions.newField(textField, ValueType.STRING)));
        fields.removeIf(field -> !ignoreErrors || field.name().isEmpty());
        return fields;
    }

    /** Adds the {@link #fields} to rows that may have errors, and drops those rows if it is so set. */
    Batch tolerate(FileRows rows) {
        Batch batch = rows.batch();
        if (!countField.isEmpty()) {
            batch = batch.plus(column(rows, ValueType.INTEGER, 0L, (_, problems) -> (long) problems.size()));
        }
        if (!fieldsField.isEmpty()) {
            batch = batch.plus(column(
                    rows,
                    ValueType.STRING,
                    "",
                    (_, problems) ->
                            problems.stream().map(FileRows.Problem::field).collect(Collectors.joining("\t"))));
        }
        if (!textField.isEmpty()) {
            batch = batch.plus(column(
                    rows,
                    ValueType.STRING,
                    "",
                    (row, problems) -> problems.stream()
                            .map(problem -> rows.describe(row, problem))
                            .collect(Collectors.joining(System.lineSeparator()))));
        }
        if (!skipBadLines || rows.problems().isEmpty()) {
            return batch;
        }
        boolean[] bad = new boolean[batch.size()];
        rows.problems().keySet().forEach(row -> bad[row] = true);
        return batch.filter(bad, false);
    }

    private static Column column(
            FileRows rows, ValueType type, Object ifGood, BiFunction<Integer, List<FileRows.Problem>, Object> ifBad) {
        ColumnBuilder values = ColumnBuilder.of(type, 1 + rows.problems().size());
        values.addValue(ifGood);
        int[] picks = new int[rows.batch().size()];
        rows.problems().forEach((row, problems) -> {
            picks[row] = values.size();
            values.addValue(ifBad.apply(row, problems));
        });
        return values.build().gather(picks, picks.length);
    }

    /** The fields of the row that a bad file sends down the error hop. */
    Schema badFileFields(Conversions conversions) {
        List<Field> fields = new ArrayList<>(List.of(
                conversions.newField(fileField, ValueType.STRING),
                conversions.newField(messageField, ValueType.STRING)));
        fields.removeIf(field -> field.name().isBlank());
        return new Schema(fields);
    }

    Batch badFileRow(Location file, String message) {
        Batch row = Batch.of(1);
        row = fileField.isBlank() ? row : row.plus(Column.of(ValueType.STRING, file.toString()));
        return messageField.isBlank() ? row : row.plus(Column.of(ValueType.STRING, message));
    }
}
