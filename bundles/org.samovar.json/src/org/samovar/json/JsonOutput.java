package org.samovar.json;

import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.OutputName;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "JSON output",
        category = Step.Category.OUTPUT,
        summary = "Writes blocks of rows as a named array of objects, to a file or a field.")
@Stored({
    "file/*=file_*",
    "file/split=file_add_stepnr",
    "file/create_parent_folder=create_parent_folder",
    "file/DoNotOpenNewFileInit=DoNotOpenNewFileInit",
    "fields/field/*=field_*"
})
public record JsonOutput(
        @Xml("operation_type") @Lenient @Initial("writetofile") @Label("Write to")
        Destination destination,

        @Xml("jsonBloc") @Expand @Initial("data") @Label("Name of the array")
        String arrayName,

        @Xml("nrRowsInBloc")
        @Expand
        @Initial("0")
        @Label("Rows in a block (0 for all)")
        @Help("Each block is a row, or a file with a number.")
        String blockSize,

        @Xml("outputValue")
        @Expand
        @Refers(Refers.To.NEW_FIELD)
        @Initial("outputValue")
        @AppliesIf("!destination=A_FILE")
        String newField,

        @Xml("compatibility_mode") @Label("An object for each value, as in Kettle 4")
        boolean objectPerValue,

        @Xml(".") Target file,
        @Xml("fields/field") List<Member> fields)
        implements StepLogic {
    /** Where the JSON goes. With a field, only the last row of each block is passed on. */
    public enum Destination {
        @Spelling("outputvalue")
        A_FIELD,
        @Spelling("writetofile")
        A_FILE,
        @Spelling("both")
        BOTH
    }

    /** Which files are written. */
    public record Target(
            @Xml(".") OutputName name,
            @Xml("file/extention") @Expand @Initial("json") String extension,
            @Expand @Initial("UTF-8") String encoding,
            @Xml("file/append") boolean append,
            @Xml("file/create_parent_folder") boolean createParentFolder,

            @Xml("file/DoNotOpenNewFileInit") @Label("Create the file only if there are rows")
            boolean onlyForRows,

            @Xml("AddToResult") @Label("Add the file to the result")
            boolean addToResult,

            @Xml("file/servlet_output") @Unsupported boolean passToServlet) {}

    public record Member(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,

            @Xml("element") @Expand @Help("Blank for the field's name.") @IfBlank("field")
            String member) {}

    @Override
    public Plan bind(StepContext step) {
        if (destination != Destination.A_FILE && newField.isEmpty()) {
            throw new SetupException("The field for the JSON has no name.");
        }
        JsonObjects objects = new JsonObjects(fields, objectPerValue, step);
        Schema output = destination == Destination.A_FILE
                ? step.input()
                : step.input().plus(Field.of(newField, ValueType.STRING));
        return Plan.partwise(output, run -> new JsonBlocks(this, objects, run));
    }
}
