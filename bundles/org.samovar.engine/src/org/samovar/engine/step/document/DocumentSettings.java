package org.samovar.engine.step.document;

import org.samovar.engine.step.common.FileList;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** The settings by which the XML, JSON and YAML inputs find their documents, apart from the field's name. */
public record DocumentSettings(
        @Xml("file") @AppliesIf("!inField") @Label("Files") FileList list,
        @Xml("IsIgnoreEmptyFile") boolean skipEmptyFiles,

        @Xml("doNotFailIfNoFile") @Label("Finding no file is no error")
        boolean mayFindNone,

        @Xml("addresultfile") @Label("Add the files to the result")
        boolean addToResult,

        @Lenient @Label("Most rows (0 for all)") long limit,

        @Xml("IsInFields") @Label("Read from a field of the input")
        boolean inField,

        @Xml("IsAFile") @AppliesIf("inField") @Label("It names a file")
        boolean namesFile) {
    public DocumentSource source(String field) {
        return DocumentSource.of(list, inField, field)
                .with(DocumentSource.Option.FIELD_NAMES_FILE, namesFile)
                .with(DocumentSource.Option.SKIP_EMPTY, skipEmptyFiles)
                .with(DocumentSource.Option.MAY_FIND_NONE, mayFindNone)
                .with(DocumentSource.Option.ADD_TO_RESULT, addToResult);
    }
}
