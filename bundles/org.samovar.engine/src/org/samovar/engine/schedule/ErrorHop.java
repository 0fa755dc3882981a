package org.samovar.engine.schedule;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.run.ErrorFields;
import org.samovar.engine.step.Rejects.Reject;
import org.samovar.model.ErrorHandling;

/** A step's error handling: it describes rejected rows, sends them on, and fails the run past the user's limits. */
final class ErrorHop {
    private final Node node;
    private final Outlet outlet = new Outlet(true);
    private final ErrorFields added;
    private final long maxErrors;
    private final long maxPercent;
    private final long minRowsForPercent;
    private long rejected;
    private long rejectedBeforePercent;

    ErrorHop(ErrorHandling handling, Node node) {
        this.node = node;
        added = ErrorFields.of(handling, node);
        maxErrors = limit("maximum number of errors", handling.getMaxErrors());
        maxPercent = limit("maximum percentage of errors", handling.getMaxPercent());
        minRowsForPercent = limit("minimum number of rows for the percentage", handling.getMinPercentRows());
    }

    private long limit(String what, String typed) {
        String text = node.variables().expand(typed).trim();
        try {
            return text.isEmpty() ? 0 : Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new SetupException("The error handling's " + what + ", '" + text + "', is not a whole number.", e);
        }
    }

    Outlet outlet() {
        return outlet;
    }

    void declare(Schema rejectedRows) {
        outlet.declare(rejectedRows.plus(added.fields()));
    }

    /** Called in the order of the rows. The row that passes a limit is the last one sent. */
    void send(Batch input, List<Reject> rejects, long rowsBefore) {
        int[] rows = new int[rejects.size()];
        int count = 0;
        String excess = null;
        while (count < rows.length && excess == null) {
            rows[count] = rejects.get(count).row();
            excess = count(rowsBefore + rows[count++] + 1);
        }
        Batch described = input.select(rows, count);
        for (int i = 0; i < added.fields().size(); i++) {
            Object[] values =
                    rejects.stream().limit(count).map(added.values().get(i)).toArray();
            described = described.plus(Column.of(added.fields().get(i).type(), values));
        }
        if (!described.fits(outlet.schema())) {
            throw new IllegalStateException("The rejected rows do not have the declared fields " + outlet.schema());
        }
        outlet.send(described);
        node.counters().rejected().addAndGet(count);
        if (excess != null) {
            throw new SamovarException(
                    excess + " The last one: " + rejects.get(count - 1).description());
        }
    }

    /** Counts a rejected row, and says which limit it passes, or null. */
    private String count(long rowNumber) {
        rejected++;
        rejectedBeforePercent += rowNumber < minRowsForPercent ? 1 : 0;
        if (maxErrors > 0 && rejected > maxErrors) {
            return rejected + " rows were rejected, more than the maximum of " + maxErrors + ".";
        }
        return rowNumber < minRowsForPercent ? null : percentExcess(rejected, rowNumber);
    }

    private String percentExcess(long bad, long all) {
        return maxPercent > 0 && 100 * bad > maxPercent * all
                ? bad + " of the first " + all + " rows were rejected, more than the maximum of " + maxPercent + "%."
                : null;
    }

    /** Rows that were rejected before the percentage applied count if enough rows have come since. */
    void finish() {
        Counters counters = node.counters();
        long rows = node.hasInput() ? counters.read().get() : counters.written().get() + rejected;
        String excess =
                rows < minRowsForPercent ? null : percentExcess(rejectedBeforePercent, Math.max(0, minRowsForPercent));
        if (excess != null) {
            throw new SamovarException(excess);
        }
        if (rejected > 0 && outlet.links().isEmpty()) {
            node.log().warn(rejected + " rejected rows were dropped, since the error hop is disabled.");
        }
    }
}
