package org.samovar.flow.job;

import java.io.IOException;
import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.EntryLogFile;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.Log;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

/** What the Transformation and Job entries share: how the child is called, once or for every row. */
public record ChildCall(
        @Xml("exec_per_row") @Label("Run once for every result row")
        boolean perRow,

        @Xml("arg_from_previous") @Label("Take arguments from the result row")
        boolean argumentsFromRow,

        @Xml("params_from_previous") @Label("Take parameters from the result row")
        boolean parametersFromRow,

        @Xml("argument#") @Expand @AppliesIf("!argumentsFromRow")
        List<String> arguments,

        @Xml("parameters/pass_all_parameters")
        @Default("Y")
        @Help("The child's parameters take the values of this job's variables of the same names.")
        boolean passAllParameters,

        @Xml("parameters/parameter") List<Mapping> parameters,
        @Xml(".") EntryLogFile logFile,
        @Expand String runConfiguration,
        @Xml("slave_server_name") @Unsupported String remoteServer) {
    private static final String LOCAL = "Pentaho local";

    public ChildCall {
        if (!runConfiguration.isEmpty() && !runConfiguration.equalsIgnoreCase(LOCAL)) {
            throw new SetupException(
                    "The run configuration '" + runConfiguration + "' is not supported. Choose '" + LOCAL + "'.");
        }
    }

    /** A value for a parameter: fixed, or from a field of the result row. */
    public record Mapping(
            @Refers(Refers.To.NEW_VARIABLE) String name,
            @Xml("stream_name") String field,
            @Expand String value) {
        boolean hasField() {
            return !field.isBlank();
        }

        /** The row is null unless the child runs for every row. */
        String valueOfField(Row row, EntryRun run) {
            return row == null ? "" : row.text(row.schema().indexOf(field), run.conversions());
        }
    }

    /** How a child is named. */
    public enum Method {
        @Spelling("filename")
        FILE,
        @Spelling("rep_name")
        NAME,
        @Spelling("rep_ref")
        REFERENCE
    }

    /** One run of the child. The row is null unless it runs for every row. */
    @FunctionalInterface
    interface Once {
        Result run(Row row, List<String> arguments, Result handed, Log log) throws IOException, InterruptedException;
    }

    /** The loop over the rows ends at the first run that fails. */
    Result run(List<Row> rows, Result previous, EntryRun run, Once once) throws IOException, InterruptedException {
        return logFile.around(run, log -> {
            if (!perRow) {
                return once.run(null, argumentsFromRow ? List.of() : ownArguments(run), previous, log);
            }
            Result result = previous.with(true, 0);
            for (int i = 0; i < rows.size() && result.success(); i++) {
                Row row = rows.get(i);
                result = argumentsFromRow
                        ? once.run(row, row.texts(run.conversions()), result.withRows(List.of()), log)
                        : once.run(row, ownArguments(run), result.withRows(List.of(row)), log);
            }
            return result;
        });
    }

    private List<String> ownArguments(EntryRun run) {
        return arguments.stream().allMatch(String::isEmpty) ? run.invocation().arguments() : arguments;
    }
}
