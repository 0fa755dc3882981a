package org.samovar.engine.journal;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.FlowKind;
import org.samovar.engine.sql.ColumnTypes;
import org.samovar.model.LogField;
import org.samovar.model.LogTable;

/** The usual columns of log tables, for an editor that offers to create one. */
public final class LogColumns {
    private static final List<String> COUNTS = List.of(
            "LINES_READ", "LINES_WRITTEN", "LINES_UPDATED", "LINES_INPUT", "LINES_OUTPUT", "LINES_REJECTED", "ERRORS");

    private LogColumns() {}

    /** Those of the table of runs, or else of the table of their steps or entries. A file may name its own. */
    public static List<Field> of(LogTable model, FlowKind kind, boolean ofRuns) {
        boolean isJob = kind == FlowKind.JOB;
        List<String> ids = new ArrayList<>(
                ofRuns
                        ? List.of(
                                isJob ? "ID_JOB" : "ID_BATCH", "CHANNEL_ID", isJob ? "JOBNAME" : "TRANSNAME", "STATUS")
                        : List.of("ID_BATCH", "CHANNEL_ID", "LOG_DATE", "TRANSNAME", "STEPNAME"));
        ids.addAll(COUNTS);
        ids.addAll(
                ofRuns
                        ? List.of("STARTDATE", "ENDDATE", "LOGDATE", "DEPDATE", "REPLAYDATE", "LOG_FIELD")
                        : isJob ? List.of("RESULT", "NR_RESULT_ROWS", "NR_RESULT_FILES") : List.of("STEP_COPY"));
        return model.getFields().isEmpty()
                ? ids.stream().map(LogColumns::field).toList()
                : model.getFields().stream()
                        .filter(LogField::isEnabled)
                        .map(each -> field(each.getId()).withName(each.getName()))
                        .toList();
    }

    private static Field field(String id) {
        if (id.equals("LOG_FIELD")) {
            return Field.of(id, ValueType.STRING).withSize(ColumnTypes.UNLIMITED, -1);
        }
        boolean counts = COUNTS.contains(id) || id.matches("ID_.*|NR_.*|STEP_COPY|COPY_NR");
        return Field.of(id, counts ? ValueType.INTEGER : id.endsWith("DATE") ? ValueType.DATE : ValueType.STRING);
    }
}
