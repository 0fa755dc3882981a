package org.samovar.flow.reuse;

import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Result;
import org.samovar.engine.log.LogTail;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The row that tells how a child's run went. A field without a name is left out. */
public record ExecutionReport(
        @Xml("execution_result_target_step") @Refers(Refers.To.TARGET_STEP) @Label("Send the execution results to")
        String target,

        @Xml("execution_time_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionTime")
        String milliseconds,

        @Xml("execution_result_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionResult")
        String success,

        @Xml("execution_errors_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionNrErrors")
        String errors,

        @Xml("execution_lines_read_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesRead")
        String linesRead,

        @Xml("execution_lines_written_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesWritten")
        String linesWritten,

        @Xml("execution_lines_input_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesInput")
        String linesInput,

        @Xml("execution_lines_output_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesOutput")
        String linesOutput,

        @Xml("execution_lines_rejected_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesRejected")
        String linesRejected,

        @Xml("execution_lines_updated_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesUpdated")
        String linesUpdated,

        @Xml("execution_lines_deleted_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLinesDeleted")
        String linesDeleted,

        @Xml("execution_files_retrieved_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionFilesRetrieved")
        String filesRetrieved,

        @Xml("execution_exit_status_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionExitStatus")
        String exitStatus,

        @Xml("execution_log_text_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLogText")
        String logText,

        @Xml("execution_log_channelid_field") @Refers(Refers.To.NEW_FIELD) @Initial("ExecutionLogChannelId")
        String logChannel) {
    /** One run. */
    record Ended(Result result, long milliseconds, LogTail log) {}

    private record Item(String name, ValueType type, int length, Function<Ended, Object> value) {}

    Schema schema(Conversions conversions) {
        return Schema.EMPTY.plus(items().stream()
                .map(item -> conversions.newField(item.name, item.type).withSize(item.length, item.length < 0 ? -1 : 0))
                .toList());
    }

    Batch row(Ended ended) {
        return Batch.of(
                1,
                items().stream()
                        .map(item -> Column.of(item.type, item.value.apply(ended)))
                        .toArray(Column[]::new));
    }

    private List<Item> items() {
        return Stream.of(
                        new Item(milliseconds, ValueType.INTEGER, 15, Ended::milliseconds),
                        new Item(success, ValueType.BOOLEAN, -1, ended -> ended.result.success()),
                        new Item(errors, ValueType.INTEGER, 9, ended -> ended.result.errors()),
                        lines(linesRead, Result.Lines.READ),
                        lines(linesWritten, Result.Lines.WRITTEN),
                        lines(linesInput, Result.Lines.INPUT),
                        lines(linesOutput, Result.Lines.OUTPUT),
                        lines(linesRejected, Result.Lines.REJECTED),
                        lines(linesUpdated, Result.Lines.UPDATED),
                        lines(linesDeleted, Result.Lines.DELETED),
                        new Item(filesRetrieved, ValueType.INTEGER, 9, ended -> ended.result.filesRetrieved()),
                        new Item(exitStatus, ValueType.INTEGER, 3, ended -> (long) ended.result.exitStatus()),
                        new Item(logText, ValueType.STRING, -1, ended -> ended.log.text()),
                        new Item(
                                logChannel,
                                ValueType.STRING,
                                50,
                                _ -> UUID.randomUUID().toString()))
                .filter(item -> !item.name.isEmpty())
                .toList();
    }

    private static Item lines(String name, Result.Lines kind) {
        return new Item(name, ValueType.INTEGER, 9, ended -> ended.result.lines(kind));
    }
}
