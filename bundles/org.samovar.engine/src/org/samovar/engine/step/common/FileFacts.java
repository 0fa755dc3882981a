package org.samovar.engine.step.common;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The names of the fields that tell which file a row came from. A blank one is not added. */
public record FileFacts(
        @Xml("shortFileFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String shortNameField,

        @Xml("extensionFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String extensionField,

        @Xml("pathFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String folderField,

        @Xml("sizeFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String sizeField,

        @Xml("hiddenFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String hiddenField,

        @Xml("lastModificationTimeFieldName") @Expand @Refers(Refers.To.NEW_FIELD)
        String lastModifiedField,

        @Xml("uriNameFieldName") @Expand @Refers(Refers.To.NEW_FIELD) @Label("URI field")
        String uriField,

        @Xml("rootUriNameFieldName") @Expand @Refers(Refers.To.NEW_FIELD) @Label("Root URI field")
        String rootUriField) {
    public static final FileFacts NONE = new FileFacts("", "", "", "", "", "", "", "");

    private static final int TEXT_LENGTH = 100;

    @FunctionalInterface
    private interface Reading {
        Object of(Location file) throws IOException;
    }

    private record Fact(String field, ValueType type, int length, Reading reading) {}

    /** Kettle gives the size as text in one step, and as an integer in the others. */
    public List<Field> fields(ValueType sizeType, Conversions conversions) {
        List<Field> fields = new ArrayList<>();
        for (Fact fact : facts(sizeType)) {
            fields.add(conversions.newField(fact.field(), fact.type()).withSize(fact.length(), -1));
        }
        return fields;
    }

    /** A batch of one row. */
    public Batch of(Location file, ValueType sizeType) throws IOException {
        Batch row = Batch.of(1);
        for (Fact fact : facts(sizeType)) {
            row = row.plus(Column.of(fact.type(), fact.reading().of(file)));
        }
        return row;
    }

    private List<Fact> facts(ValueType sizeType) {
        if (String.join(
                        "",
                        shortNameField,
                        extensionField,
                        folderField,
                        sizeField,
                        hiddenField,
                        lastModifiedField,
                        uriField,
                        rootUriField)
                .isBlank()) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>(List.of(
                new Fact(shortNameField, ValueType.STRING, TEXT_LENGTH, Location::name),
                new Fact(extensionField, ValueType.STRING, TEXT_LENGTH, Location::extension),
                new Fact(
                        folderField,
                        ValueType.STRING,
                        TEXT_LENGTH,
                        file -> file.parent().map(Location::toString).orElse(null)),
                new Fact(
                        sizeField,
                        sizeType,
                        9,
                        file -> sizeType == ValueType.STRING ? Long.toString(file.size()) : (Object) file.size()),
                new Fact(hiddenField, ValueType.BOOLEAN, -1, Location::isHidden),
                new Fact(lastModifiedField, ValueType.DATE, -1, file -> new Date(file.lastModified())),
                new Fact(uriField, ValueType.STRING, TEXT_LENGTH, Location::uri),
                new Fact(rootUriField, ValueType.STRING, TEXT_LENGTH, Location::rootUri)));
        facts.removeIf(fact -> fact.field().isBlank());
        return facts;
    }
}
