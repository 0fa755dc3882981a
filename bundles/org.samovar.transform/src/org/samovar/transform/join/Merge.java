package org.samovar.transform.join;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;

/** Walks over two sorted inputs key by key, and fails if their order has kept a key's rows from meeting. */
final class Merge {
    private final MergeInput left;
    private final MergeInput right;
    private final OrderCheck check;

    /** Where a key is found. */
    enum Sides {
        NONE,
        LEFT,
        RIGHT,
        BOTH;

        boolean hasLeft() {
            return this == LEFT || this == BOTH;
        }

        boolean hasRight() {
            return this == RIGHT || this == BOTH;
        }
    }

    Merge(Workspace workspace, MergeInput left, MergeInput right) {
        this.left = left;
        this.right = right;
        Schema compared = comparedFields(left.keyFields(), right.keyFields());
        Keys keys = new Keys(compared, compared.positions(), workspace.conversions());
        left.start(compared, keys);
        right.start(compared, keys);
        check = new OrderCheck(workspace, compared, keys, left.step(), right.step());
    }

    MergeInput left() {
        return left;
    }

    MergeInput right() {
        return right;
    }

    /** Finds the next key, or none at the end. The caller then advances those sides past all of its rows. */
    Sides next() {
        if (left.ended() && right.ended()) {
            check.verify();
            return Sides.NONE;
        }
        Sides sides = left.ended() ? Sides.RIGHT : right.ended() ? Sides.LEFT : lesser();
        MergeInput input = sides.hasLeft() ? left : right;
        if (input.isComparable()) {
            check.note(input, sides);
        }
        return sides;
    }

    /** To be called before rows are passed on, so that a wrong order stops the run early. */
    void checkSoFar() {
        check.verifyIfDue();
    }

    private Sides lesser() {
        int order = MergeInput.compare(left, right);
        return order == 0 ? Sides.BOTH : order < 0 ? Sides.LEFT : Sides.RIGHT;
    }

    /** As in Kettle, the left key's type and ordering count, unless an Integer meets a Number; spare keys do not. */
    static Schema comparedFields(Schema left, Schema right) {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            boolean widens =
                    left.field(i).type() == ValueType.INTEGER && right.field(i).type() == ValueType.NUMBER;
            fields.add((widens ? right : left).field(i).parsed());
        }
        return new Schema(fields);
    }
}
