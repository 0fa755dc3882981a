package org.samovar.xml.read;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.xml.XmlStreams;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SeeksNames;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.FileFacts;
import org.samovar.engine.step.common.FileList;
import org.samovar.engine.step.document.DocumentInput;
import org.samovar.engine.step.document.DocumentSource;
import org.samovar.engine.step.document.DocumentSource.Option;
import org.samovar.engine.step.document.ReadField;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "XML input stream (StAX)",
        category = Step.Category.INPUT,
        summary = "Gives a row for each start tag, attribute, text and end tag.")
public record XmlInputStream(
        @Xml("filename")
        @Expand
        @Refers(Refers.To.FILE)
        @AppliesIf("!inField")
        @Label("File")
        @Help("Or the name of a field of the input that names files.")
        String file,

        @Xml("sourceFromInput") @Label("A field holds the XML")
        boolean inField,

        @Xml("sourceFieldName") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("That field")
        String field,

        @Expand @Initial("UTF-8") @Help("With UTF-8, the document's own declaration counts.")
        String encoding,

        @Xml("addResultFile") @Label("Add the file to the result")
        boolean addToResult,

        @Xml("nrRowsToSkip") @Lenient long rowsToSkip,

        @Xml("rowLimit") @Lenient @Label("Most rows, with the skipped (0 for all)")
        long limit,

        @Xml("enableNamespaces") @Label("Give prefixes and namespaces")
        boolean namespaces,

        @Xml("enableTrim") @Initial("Y") @Label("Trim texts, and drop blank ones")
        boolean trim,

        @Xml("defaultStringLen") @Lenient @Default("1024") int textLength,
        @Xml(".") Wanted fields)
        implements SeeksNames {
    /** Which fields are given, and their names. */
    public record Wanted(
            @Xml("includeFilenameField") boolean addFileName,

            @Xml("filenameField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_filename")
            @AppliesIf("addFileName")
            String fileName,

            @Xml("includeRowNumberField") boolean addRowNumber,

            @Xml("rowNumberField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_row_number")
            @AppliesIf("addRowNumber")
            String rowNumber,

            @Xml("includeDataTypeNumericField") boolean addEventCode,

            @Xml("dataTypeNumericField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_data_type_numeric")
            @AppliesIf("addEventCode")
            String eventCode,

            @Xml("includeDataTypeDescriptionField") @Initial("Y")
            boolean addEvent,

            @Xml("dataTypeDescriptionField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_data_type_description")
            @AppliesIf("addEvent")
            String event,

            @Xml("includeXmlLocationLineField") boolean addLine,

            @Xml("xmlLocationLineField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_location_line")
            @AppliesIf("addLine")
            String line,

            @Xml("includeXmlLocationColumnField") boolean addColumn,

            @Xml("xmlLocationColumnField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_location_column")
            @AppliesIf("addColumn")
            String column,

            @Xml("includeXmlElementIDField") @Initial("Y") boolean addId,

            @Xml("xmlElementIDField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_element_id")
            @AppliesIf("addId")
            String id,

            @Xml("includeXmlParentElementIDField") @Initial("Y")
            boolean addParentId,

            @Xml("xmlParentElementIDField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_parent_element_id")
            @AppliesIf("addParentId")
            String parentId,

            @Xml("includeXmlElementLevelField") @Initial("Y")
            boolean addLevel,

            @Xml("xmlElementLevelField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_element_level")
            @AppliesIf("addLevel")
            String level,

            @Xml("includeXmlPathField") @Initial("Y") boolean addPath,

            @Xml("xmlPathField") @Expand @Refers(Refers.To.NEW_FIELD) @Default("xml_path") @AppliesIf("addPath")
            String path,

            @Xml("includeXmlParentPathField") @Initial("Y") boolean addParentPath,

            @Xml("xmlParentPathField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_parent_path")
            @AppliesIf("addParentPath")
            String parentPath,

            @Xml("includeXmlDataNameField") @Initial("Y") boolean addName,

            @Xml("xmlDataNameField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_data_name")
            @AppliesIf("addName")
            String name,

            @Xml("includeXmlDataValueField") @Initial("Y") boolean addValue,

            @Xml("xmlDataValueField")
            @Expand
            @Refers(Refers.To.NEW_FIELD)
            @Default("xml_data_value")
            @AppliesIf("addValue")
            String value) {}

    @Override
    public Plan bind(StepContext step) {
        Wanted f = fields;
        List<Boolean> chosen = List.of(
                f.addFileName,
                f.addRowNumber,
                f.addEventCode,
                f.addEvent,
                f.addLine,
                f.addColumn,
                f.addId,
                f.addParentId,
                f.addLevel,
                f.addPath,
                f.addParentPath,
                f.addName,
                f.addValue);
        List<String> names = List.of(
                f.fileName,
                f.rowNumber,
                f.eventCode,
                f.event,
                f.line,
                f.column,
                f.id,
                f.parentId,
                f.level,
                f.path,
                f.parentPath,
                f.name,
                f.value);
        List<XmlEvents.Fact> facts = Stream.of(XmlEvents.Fact.values())
                .filter(fact -> chosen.get(fact.ordinal()))
                .toList();
        List<ReadField> read = facts.stream()
                .map(fact -> ReadField.plain(fact.field(names.get(fact.ordinal()), textLength, step.conversions())))
                .toList();
        boolean named = !inField && step.input().find(file) >= 0;
        DocumentSource source = DocumentSource.of(FileList.of(file), inField || named, inField ? field : file)
                .with(Option.FIELD_NAMES_FILE, named)
                .with(Option.ADD_TO_RESULT, addToResult);
        long most = limit > 0 ? Math.max(1, limit - rowsToSkip) : 0;
        return new DocumentInput(source, read, FileFacts.NONE, most, "").plan(step, false, run -> {
            // The file may be one that the steps before are writing.
            for (boolean more = source.field().isEmpty(); more; ) {
                more = run.mainInput().next() != null;
            }
            XmlStreams streams = new XmlStreams();
            return (document, rows) -> Trees.stream(
                    streams,
                    document,
                    encoding.equalsIgnoreCase("UTF-8") ? "" : encoding,
                    xml -> new XmlEvents(this, facts, document, xml, rows).read());
        });
    }

    @Override
    public boolean seeks(String name) {
        return !inField && file.equalsIgnoreCase(name);
    }
}
