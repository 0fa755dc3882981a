package org.samovar.engine.rows;

import java.util.Iterator;
import java.util.List;
import org.samovar.engine.memory.SpillFile;

/** Merges sorted runs through a tree of losers. Of equal keys, that of the earlier run comes first. */
final class RunMerger {
    private final Cursor[] cursors;

    /** Each inner node holds the run that lost there, and node 0 the run with the least record. */
    private final int[] tree;

    private int lastPageLength;

    /** All keys start with the same {@code shared} bytes. */
    RunMerger(List<SortedRun> runs, int shared) {
        cursors = new Cursor[runs.size()];
        for (int i = 0; i < cursors.length; i++) {
            cursors[i] = new Cursor(runs.get(i), shared);
        }
        tree = new int[cursors.length];
        tree[0] = playBelow(1);
    }

    boolean hasNext() {
        return !cursors[tree[0]].ended;
    }

    /** The next records, until either limit is reached. */
    Page next(int records, int bytes) {
        Page page = new Page(lastPageLength + lastPageLength / 16);
        while (hasNext() && page.count() < records && page.length() < bytes) {
            moveLeast(page);
        }
        lastPageLength = Math.min(page.length(), bytes);
        return page;
    }

    private void moveLeast(Page page) {
        int winner = tree[0];
        Cursor least = cursors[winner];
        page.copy(least.data, least.record);
        least.advance();
        for (int node = (winner + cursors.length) / 2; node > 0; node /= 2) {
            int other = tree[node];
            if (precedes(other, winner)) {
                tree[node] = winner;
                winner = other;
            }
        }
        tree[0] = winner;
    }

    private int playBelow(int node) {
        if (node >= cursors.length) {
            return node - cursors.length;
        }
        int left = playBelow(2 * node);
        int right = playBelow(2 * node + 1);
        boolean leftWins = precedes(left, right);
        tree[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private boolean precedes(int run, int other) {
        Cursor a = cursors[run];
        Cursor b = cursors[other];
        if (a.word != b.word) {
            return a.word < b.word;
        }
        if (a.ended || b.ended) {
            return b.ended;
        }
        int order = Keys.compare(a.data, a.restFrom, a.restLength, b.data, b.restFrom, b.restLength);
        return order == 0 ? run < other : order < 0;
    }

    /** The current record of a run. */
    private static final class Cursor {
        private final SpillFile file;
        private final Iterator<SortedRun.Block> blocks;
        private final int shared;
        private final byte[] data;
        private int length;
        private int record;
        private int nextRecord;
        private boolean ended;

        /** The key's first word that may differ, made to compare as a signed number, and what follows it. */
        private long word;

        private int restFrom;
        private int restLength;

        Cursor(SortedRun run, int shared) {
            file = run.file();
            blocks = run.blocks().iterator();
            this.shared = shared;
            data = Words.buffer(run.largestBlock());
            advance();
        }

        void advance() {
            if (nextRecord == length && !readBlock()) {
                ended = true;
                word = Long.MAX_VALUE;
                return;
            }
            record = nextRecord;
            nextRecord += Page.recordLength(data, record);
            word = Page.keyWord(data, record, shared) ^ Long.MIN_VALUE;
            restFrom = record + Page.HEADER + shared + 8;
            restLength = Page.keyLength(data, record) - shared - 8;
        }

        private boolean readBlock() {
            if (!blocks.hasNext()) {
                return false;
            }
            SortedRun.Block block = blocks.next();
            file.read(block.position(), data, 0, block.length());
            length = block.length();
            nextRecord = 0;
            return true;
        }
    }
}
