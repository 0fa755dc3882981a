package org.samovar.transform.join;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Source;
import org.samovar.transform.join.Merge.Sides;
import org.samovar.transform.join.MergeJoin.JoinType;

/** Pairs each left row with the right rows of its key, in the order of both. */
final class Joiner {
    private final Merge merge;
    private final MergeInput left;
    private final MergeInput right;
    private final JoinType type;
    private final Pairs pairs;

    /** The right rows of a key that may go on in the next batch are copied here, and moved on when they are many. */
    private final BatchBuilder group;

    private final RowBuffer largeGroup;

    Joiner(Workspace workspace, Merge merge, JoinType type, Source out) {
        this.merge = merge;
        this.type = type;
        left = merge.left();
        right = merge.right();
        group = workspace.batchBuilder(right.schema());
        largeGroup = new RowBuffer(workspace, right.schema());
        pairs = new Pairs(workspace.tuning().batchRows(), batch -> {
            merge.checkSoFar();
            out.emitLater(() -> batch);
        });
    }

    void run() {
        for (Sides sides = merge.next(); sides != Sides.NONE; sides = merge.next()) {
            if (sides == Sides.LEFT) {
                passLeft();
            } else if (sides == Sides.RIGHT) {
                passRight();
            } else if (right.to() < right.batch().size()) {
                pairLeftWith(right.batch(), right.from(), right.to());
                right.advance();
            } else {
                pairAcrossBatches();
            }
        }
        pairs.flush();
    }

    private void passLeft() {
        do {
            if (type.keepsLeft()) {
                pairs.takeFrom(left.batch(), right.batch());
                pairs.addAll(left.from(), left.to(), Pairs.NO_ROW, Pairs.NO_ROW + 1);
            }
        } while (left.advance());
    }

    private void passRight() {
        do {
            if (type.keepsRight()) {
                pairs.takeFrom(left.batch(), right.batch());
                pairs.addAll(Pairs.NO_ROW, Pairs.NO_ROW + 1, right.from(), right.to());
            }
        } while (right.advance());
    }

    private void pairLeftWith(Batch partners, int from, int to) {
        do {
            pairs.takeFrom(left.batch(), partners);
            pairs.addAll(left.from(), left.to(), from, to);
        } while (left.advance());
    }

    private void pairAcrossBatches() {
        do {
            if (group.isFull()) {
                largeGroup.add(group.take());
            }
            group.addRows(right.batch(), right.from(), right.to());
        } while (right.advance());
        Batch last = group.take();
        if (largeGroup.isEmpty()) {
            pairLeftWith(last, 0, last.size());
        } else {
            largeGroup.add(last);
            pairLeftWithLargeGroup();
            largeGroup.clear();
        }
    }

    private void pairLeftWithLargeGroup() {
        do {
            pairs.addAll(left.batch(), left.from(), left.to(), largeGroup);
        } while (left.advance());
    }
}
