package org.samovar.engine.schedule;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Schema;
import org.samovar.engine.RowListener;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Rejects.Reject;

/** The output of one call to a step. Whatever leaves the chain, or is seen from outside, waits for the ticket's turn. */
final class Passage implements Output {
    private final Stage stage;
    private final Node node;
    private final Ticket ticket;
    private Batch held;
    private long rowsHandled;

    Passage(Stage stage, Ticket ticket) {
        this.stage = stage;
        this.ticket = ticket;
        node = stage.node();
    }

    /** From here on the ticket has this stage to itself. Returns the rows that came before this call. */
    long awaitTurn() {
        return stage.turnstile().enter(ticket.number()) + ticket.rowsAt(stage.position());
    }

    @Override
    public void emit(Batch rows) {
        show(node.outlet(), rows);
        send(node.outlet(), rows);
    }

    /** A listener expects one layout, so it sees only the rows of the first hop. */
    void emitTo(Outlet outlet, Batch rows) {
        if (outlet.links().contains(node.outlet().links().get(0))) {
            show(outlet, rows);
        }
        send(outlet, rows);
    }

    @Override
    public void route(Batch rows, int[] choices, List<String> targetSteps) {
        if (node.listener() != null) {
            show(node.outlet(), chosen(rows, choices, 0, targetSteps.size() - 1));
        }
        for (int target = 0; target < targetSteps.size(); target++) {
            send(node.outlet().to(targetSteps.get(target)), chosen(rows, choices, target, target));
        }
    }

    @Override
    public void reject(Batch input, Rejects rejects) {
        if (!rejects.isEmpty()) {
            reject(input, rejects.all(), awaitTurn());
        }
    }

    void reject(Batch input, List<Reject> rejects, long rowsBefore) {
        if (!node.hasErrorHop()) {
            Reject first = rejects.get(0);
            throw new RowException(first.row(), first.fields(), first.description());
        }
        awaitTurn();
        rowsHandled += rejects.size();
        node.errorHop().send(input, rejects, rowsBefore);
    }

    /** The rows emitted and rejected. */
    long rowsHandled() {
        return rowsHandled;
    }

    /** Sends on what the step has emitted so far, as it must before it fails. */
    void flush() {
        Batch rows = held;
        held = null;
        if (rows != null) {
            stage.next().push(ticket, rows, false);
        }
    }

    /** The last batch was held back so that the next ticket can have this stage while that batch goes on. */
    void end(boolean last) {
        if (last) {
            stage.turnstile().leave(ticket.number(), ticket.rowsAt(stage.position()));
        }
        if (stage.next() != null && (held != null || last)) {
            stage.next().push(ticket, held, last);
        }
    }

    private static Batch chosen(Batch rows, int[] choices, int first, int last) {
        boolean[] flags = new boolean[rows.size()];
        for (int row = 0; row < flags.length; row++) {
            flags[row] = choices[row] >= first & choices[row] <= last;
        }
        return rows.filter(flags, true);
    }

    /** A listener sees a step's rows in their order, wherever each of them goes. */
    private void show(Outlet outlet, Batch rows) {
        RowListener listener = node.listener();
        if (listener != null && rows.size() > 0) {
            Schema schema = checkedSchema(outlet, rows);
            awaitTurn();
            Stopwatch.uncharged(() -> listener.rows(node.name(), schema, rows));
        }
    }

    private Schema checkedSchema(Outlet outlet, Batch rows) {
        node.chain().checkRunning();
        Schema schema = outlet.schema();
        if (schema == null || !rows.fits(schema)) {
            throw new IllegalStateException("The step's rows do not have its declared fields " + schema);
        }
        return schema;
    }

    private void send(Outlet outlet, Batch rows) {
        if (rows.size() == 0) {
            return;
        }
        checkedSchema(outlet, rows);
        rowsHandled += rows.size();
        if (stage.next() != null) {
            passOn(rows);
        } else {
            if (!outlet.links().isEmpty()) {
                awaitTurn();
            }
            node.counters().written().addAndGet(outlet.send(rows));
        }
    }

    private void passOn(Batch rows) {
        flush();
        held = rows;
        node.outlet().links().getFirst().sample(rows, ticket.number());
        node.counters().written().addAndGet(rows.size());
        stage.next().node().counters().read().addAndGet(rows.size());
    }
}
