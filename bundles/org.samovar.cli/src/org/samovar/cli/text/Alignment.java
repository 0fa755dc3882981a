package org.samovar.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.apache.commons.collections4.Equator;
import org.apache.commons.collections4.sequence.CommandVisitor;
import org.apache.commons.collections4.sequence.SequencesComparator;

/** Lines up two lists, so that as few items as can be are left over. */
public final class Alignment {
    private Alignment() {}

    /** The positions, in either list, of the items between two that are lined up. One side may be empty. */
    public record Gap(List<Integer> before, List<Integer> after) {}

    public static <T> List<Gap> gaps(List<T> before, List<T> after, BiPredicate<T, T> same) {
        Equator<T> equator = new Equator<>() {
            @Override
            public boolean equate(T one, T other) {
                return same.test(one, other);
            }

            @Override
            public int hash(T item) {
                return 0;
            }
        };
        Walk<T> walk = new Walk<>();
        new SequencesComparator<>(before, after, equator).getScript().visit(walk);
        return walk.gaps;
    }

    private static final class Walk<T> implements CommandVisitor<T> {
        private final List<Gap> gaps = new ArrayList<>();
        private boolean inGap;
        private int before;
        private int after;

        @Override
        public void visitKeepCommand(T item) {
            inGap = false;
            before++;
            after++;
        }

        @Override
        public void visitDeleteCommand(T item) {
            gap().before().add(before++);
        }

        @Override
        public void visitInsertCommand(T item) {
            gap().after().add(after++);
        }

        private Gap gap() {
            if (!inGap) {
                gaps.add(new Gap(new ArrayList<>(), new ArrayList<>()));
            }
            inGap = true;
            return gaps.getLast();
        }
    }
}
