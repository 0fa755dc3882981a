package org.samovar.transform.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Source;

/** Gives each combination of the inputs' rows of a key. The first input's rows change fastest, as in Kettle. */
final class MultiJoiner {
    private final List<MergeInput> inputs;
    private final boolean outer;
    private final Source out;
    private final int batchRows;
    /** Each compares one input with all the others. */
    private final List<OrderCheck> checks = new ArrayList<>();

    private final List<Stretches> collected = new ArrayList<>();
    /** For each collected key, where each input's rows end. */
    private final List<int[]> ends = new ArrayList<>();

    MultiJoiner(List<MergeInput> inputs, boolean outer, Workspace workspace, Source out) {
        this.inputs = inputs;
        this.outer = outer;
        this.out = out;
        batchRows = workspace.tuning().batchRows();
        Schema compared = inputs.stream()
                .filter(input -> !input.ended())
                .map(MergeInput::keyFields)
                .reduce(Merge::comparedFields)
                .orElse(Schema.EMPTY)
                .parsed();
        Keys keys = new Keys(compared, compared.positions(), workspace.conversions());
        for (MergeInput input : inputs) {
            if (!input.ended()) {
                input.start(compared, keys);
            }
            String others = inputs.stream()
                    .filter(other -> other != input)
                    .map(MergeInput::step)
                    .collect(Collectors.joining("' or '"));
            checks.add(new OrderCheck(workspace, compared, keys, input.step(), others));
            collected.add(new Stretches(workspace.batchBuilder(input.schema())));
        }
    }

    void run() {
        boolean[] hasKey = new boolean[inputs.size()];
        for (MergeInput least = least(); least != null; least = least()) {
            int holders = 0;
            for (int i = 0; i < hasKey.length; i++) {
                hasKey[i] = !inputs.get(i).ended() && MergeInput.compare(inputs.get(i), least) == 0;
                holders += hasKey[i] ? 1 : 0;
            }
            for (int i = 0; i < hasKey.length; i++) {
                checks.get(i)
                        .note(
                                least,
                                !hasKey[i] ? Merge.Sides.RIGHT : holders > 1 ? Merge.Sides.BOTH : Merge.Sides.LEFT);
            }
            collect(hasKey, outer || holders == hasKey.length);
        }
        checks.forEach(OrderCheck::verify);
        flush();
    }

    private MergeInput least() {
        MergeInput least = null;
        for (MergeInput input : inputs) {
            least = !input.ended() && (least == null || MergeInput.compare(input, least) < 0) ? input : least;
        }
        return least;
    }

    private void collect(boolean[] hasKey, boolean kept) {
        int[] keyEnds = new int[hasKey.length];
        boolean full = false;
        for (int i = 0; i < hasKey.length; i++) {
            MergeInput input = inputs.get(i);
            for (boolean more = hasKey[i]; more; more = input.advance()) {
                collected.get(i).add(input.batch(), input.from(), kept ? input.to() : input.from());
            }
            keyEnds[i] = collected.get(i).size();
            full |= keyEnds[i] >= batchRows || collected.get(i).isFull();
        }
        if (kept) {
            ends.add(keyEnds);
        }
        if (full) {
            checks.forEach(OrderCheck::verifyIfDue);
            flush();
        }
    }

    private void flush() {
        List<Batch> batches = collected.stream().map(Stretches::take).toList();
        int[][] picks = new int[inputs.size()][batchRows];
        int size = 0;
        int[] starts = new int[inputs.size()];
        for (int[] keyEnds : ends) {
            int[] at = starts.clone();
            for (int turned = 0; turned < at.length; ) {
                for (int i = 0; i < at.length; i++) {
                    picks[i][size] = at[i] < keyEnds[i] ? at[i] : Pairs.NO_ROW;
                }
                size = ++size == batchRows ? emit(batches, picks, size) : size;
                for (turned = 0; turned < at.length && ++at[turned] >= keyEnds[turned]; turned++) {
                    at[turned] = starts[turned];
                }
            }
            starts = keyEnds;
        }
        emit(batches, picks, size);
        ends.clear();
    }

    /** Returns how many picks are left, which is none. */
    private int emit(List<Batch> batches, int[][] picks, int size) {
        Batch joined = IntStream.range(0, picks.length)
                .mapToObj(i -> batches.get(i).select(Arrays.copyOf(picks[i], size), size))
                .reduce(Batch.of(size), Batch::plus);
        out.emitLater(() -> joined);
        return 0;
    }
}
