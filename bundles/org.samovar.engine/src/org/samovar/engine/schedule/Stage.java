package org.samovar.engine.schedule;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.samovar.core.column.Batch;
import org.samovar.core.column.RowException;
import org.samovar.engine.step.Operator;

/** A running step as part of a chain. It calls the operator as its nature allows, and passes on what comes out. */
final class Stage {
    private final Node node;
    private final int position;
    private final Turnstile turnstile;
    private final StepServices services;
    private Operator operator;
    private Stage next;

    /** Something that a stage does for one ticket. */
    @FunctionalInterface
    interface Action {
        void run(Passage out) throws IOException;
    }

    Stage(Node node, int position, Chain chain) {
        this.node = node;
        this.position = position;
        turnstile = new Turnstile(chain);
        services = new StepServices(node, chain);
    }

    void start() throws IOException {
        operator = node.plan().start(services);
    }

    /** Runs a pulling step, or lets any other finish. */
    void drive(StageSource out) throws IOException {
        if (operator instanceof Operator.Pulling pulling) {
            pulling.run(services, out);
        } else if (operator instanceof Operator.Partwise<?> partwise) {
            partwise.finish(out);
        } else if (operator instanceof Operator.Sequential sequential) {
            sequential.finish(out);
        }
    }

    /**
     * Takes one of a ticket's batches.
     *
     * @param batch null if the ticket has no more rows for this stage
     * @param last whether the ticket ends with this call
     */
    void push(Ticket ticket, Batch batch, boolean last) {
        Passage out = new Passage(this, ticket);
        if (batch != null) {
            AtomicLong before = Stopwatch.charge(node.counters().workNanos());
            try {
                process(batch, out);
            } catch (RowException e) {
                long rowsBefore = out.awaitTurn();
                out.flush();
                throw StepFailure.atRow(node, rowsBefore, e);
            } catch (Halted e) {
                throw e;
            } catch (IOException | RuntimeException | Error e) {
                out.flush();
                throw StepFailure.of(node, e);
            } finally {
                Stopwatch.charge(before);
            }
            ticket.addRows(position, batch.size());
        }
        out.end(last);
    }

    /** Takes a ticket that starts here. */
    void originate(Ticket ticket, Action action) {
        Passage out = new Passage(this, ticket);
        AtomicLong before = Stopwatch.charge(node.counters().workNanos());
        try {
            action.run(out);
        } catch (Halted e) {
            throw e;
        } catch (IOException | RuntimeException | Error e) {
            out.flush();
            throw StepFailure.of(node, e);
        } finally {
            Stopwatch.charge(before);
        }
        ticket.addRows(position, out.rowsHandled());
        out.end(true);
    }

    private void process(Batch batch, Passage out) throws IOException {
        switch (operator) {
            case Operator.PerRow perRow -> perRow.process(batch, out);
            case Operator.Partwise<?> partwise -> prepareAndMerge(partwise, batch, out);
            default -> {
                out.awaitTurn();
                ((Operator.Sequential) operator).process(batch, out);
            }
        }
    }

    private static <T> void prepareAndMerge(Operator.Partwise<T> partwise, Batch batch, Passage out)
            throws IOException {
        T part = partwise.prepare(batch);
        out.awaitTurn();
        partwise.merge(part, out);
    }

    Node node() {
        return node;
    }

    int position() {
        return position;
    }

    Turnstile turnstile() {
        return turnstile;
    }

    StepServices services() {
        return services;
    }

    /** The stage that is fused after this one, or null. */
    Stage next() {
        return next;
    }

    void fuse(Stage follower) {
        next = follower;
    }
}
