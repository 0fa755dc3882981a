package org.samovar.engine.step.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.convert.Conversions;
import org.samovar.engine.step.common.FileFacts;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The fields that tell a row's file and number. */
public record OriginFields(
        @Xml("include") boolean addFileName,

        @Xml("include_field") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addFileName")
        String fileNameField,

        @Xml("rownum") boolean addRowNumber,

        @Xml("rownum_field") @Expand @Refers(Refers.To.NEW_FIELD) @AppliesIf("addRowNumber")
        String rowNumberField,

        @Xml(".") FileFacts facts) {
    /** The values, and then the file's name and the row's number if they are wanted. */
    public List<ReadField> after(Stream<ReadField> values, Conversions conversions) {
        List<ReadField> fields = values.collect(Collectors.toCollection(ArrayList::new));
        if (addFileName) {
            fields.add(ReadField.fileName(fileNameField));
        }
        if (addRowNumber) {
            fields.add(ReadField.rowNumber(rowNumberField, conversions));
        }
        return fields;
    }
}
