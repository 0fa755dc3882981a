package org.samovar.engine.journal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.samovar.core.variable.Variables;
import org.samovar.model.LogField;
import org.samovar.model.LogTable;
import org.samovar.model.ModelFactory;

/**
 * One log table as a run uses it.
 *
 * @param columns the name of each field that is switched on, by its id. If the file lists none, there are none here,
 *     and the usual columns are written as far as the table has them
 */
record LogTarget(
        String connection,
        String schema,
        String table,
        int mostLines,
        long intervalSeconds,
        double daysKept,
        Map<String, String> columns) {
    private static final int USUAL_LINES = 5000;

    /** The model may be null. The kind is such as TRANS, as in the variable KETTLE_TRANS_LOG_TABLE. */
    static Optional<LogTarget> of(LogTable model, String kind, Variables variables) {
        LogTable given = model == null ? ModelFactory.eINSTANCE.createLogTable() : model;
        String connection = orVariable(given.getConnection(), kind + "_LOG_DB", variables);
        String table = orVariable(given.getTable(), kind + "_LOG_TABLE", variables);
        if (connection.isEmpty() || table.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> columns = new LinkedHashMap<>();
        given.getFields().stream()
                .filter(LogField::isEnabled)
                .forEach(field -> columns.put(field.getId(), field.getName()));
        int lines = (int) number(orVariable(given.getSizeLimit(), "LOG_SIZE_LIMIT", variables));
        return Optional.of(new LogTarget(
                connection,
                orVariable(given.getSchema(), kind + "_LOG_SCHEMA", variables),
                table,
                lines > 0 ? lines : USUAL_LINES,
                (long) number(variables.expand(given.getInterval())),
                number(variables.expand(given.getTimeoutDays())),
                columns));
    }

    private static String orVariable(String typed, String variable, Variables variables) {
        return variables.expand(typed.isEmpty() ? Objects.toString(variables.get("KETTLE_" + variable), "") : typed);
    }

    private static double number(String text) {
        return text.strip().matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : 0;
    }
}
