package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Union;

/** The hops that make up one input of a step. Their rows are taken as they come. */
final class Inlet implements Input {
    private final Node node;
    private final String infoStep;
    private final List<Link> links = new ArrayList<>();
    private final List<Node> producers = new ArrayList<>();
    private Union union;
    private Link firstWithRows;
    private Link ready;
    private int turn;
    private Batch last;
    private long rowsBeforeLast;

    /** The name is blank for the main input. */
    Inlet(Node node, String infoStep) {
        this.node = node;
        this.infoStep = infoStep;
    }

    void add(Link link) {
        links.add(link);
        producers.add(link.from());
    }

    String infoStep() {
        return infoStep;
    }

    boolean isConnected() {
        return !links.isEmpty();
    }

    /** Fixes the layout if the hops' layouts are all known and agree. */
    boolean settleWithoutRows() {
        if (union == null && links.stream().allMatch(link -> link.schema() != null)) {
            Union all = new Union(layouts());
            union = links.stream().allMatch(link -> all.accepts(layoutOf(link))) ? all : null;
        }
        return union != null;
    }

    /** Hops that disagree do no harm while only one kind has rows, so the first rows decide. */
    @Override
    public Schema schema() {
        if (!settleWithoutRows()) {
            for (Link link : links) {
                traffic()
                        .await(
                                node,
                                List.of(link.from()),
                                () -> link.schema() != null || link.from().hasEnded());
            }
            if (!settleWithoutRows()) {
                firstWithRows = awaitRows();
                List<Schema> layouts = layouts();
                if (firstWithRows != null) {
                    layouts.add(0, firstWithRows.schema());
                }
                union = new Union(layouts);
            }
        }
        return union.schema();
    }

    @Override
    public Batch next() {
        Link link = awaitRows();
        if (link == null) {
            return null;
        }
        if (firstWithRows != null && !union.accepts(link.schema())) {
            throw new SamovarException(Union.mismatch(
                    firstWithRows.from().name(),
                    firstWithRows.schema(),
                    link.from().name(),
                    link.schema()));
        }
        rowsBeforeLast += last == null ? 0 : last.size();
        last = union.conform(link.take(), link.schema());
        turn = links.indexOf(link) + 1;
        node.counters().read().addAndGet(last.size());
        return last;
    }

    /** How many rows came before this batch if it is the one last read, and otherwise -1. */
    long rowsBefore(Batch batch) {
        return batch == last ? rowsBeforeLast : -1;
    }

    /** A hop that has rows, or null if all have ended. */
    private Link awaitRows() {
        traffic().await(node, producers, this::findRowsOrEnd);
        return ready;
    }

    private boolean findRowsOrEnd() {
        boolean ended = true;
        for (int i = 0; i < links.size(); i++) {
            ready = links.get((turn + i) % links.size());
            if (ready.hasRows()) {
                return true;
            }
            ended &= ready.from().hasEnded();
        }
        ready = null;
        return ended;
    }

    private List<Schema> layouts() {
        List<Schema> layouts = new ArrayList<>();
        for (Link link : links) {
            layouts.add(layoutOf(link));
        }
        return layouts;
    }

    /** A step that failed before it was bound has no layout. */
    private static Schema layoutOf(Link link) {
        return link.schema() == null ? Schema.EMPTY : link.schema();
    }

    private Traffic traffic() {
        return node.scope().traffic();
    }
}
