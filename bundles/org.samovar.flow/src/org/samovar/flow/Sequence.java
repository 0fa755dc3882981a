package org.samovar.flow;

import org.samovar.core.SetupException;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(name = "Add sequence", category = Step.Category.TRANSFORM, summary = "Numbers its rows.")
public record Sequence(
        @Xml("valuename") @Refers(Refers.To.NEW_FIELD) @Initial("valuename")
        String field,

        @Label("Use a database sequence") boolean useDatabase,

        @Refers(Refers.To.CONNECTION) @AppliesIf("useDatabase")
        String connection,

        @Expand @AppliesIf("useDatabase") String schema,
        @Xml("seqname") @Expand @AppliesIf("useDatabase") String sequence,
        @Initial("Y") boolean useCounter,

        @Expand
        @AppliesIf("useCounter")
        @Help("Steps that name the same counter draw from one sequence.")
        @IfBlank("field")
        String counterName,

        @Required @Initial("1") long startAt,
        @Required @Initial("1") long incrementBy,

        @Required @Initial("999999999") @Help("After this value the sequence starts again.")
        long maxValue)
        implements StepLogic {
    @Override
    public StepLogic chosen() {
        return useDatabase && !useCounter ? new DatabaseSequence(field, connection, schema, sequence) : this;
    }

    @Override
    public Plan bind(StepContext step) {
        if (!useCounter) {
            throw new SetupException("Neither a counter nor a database sequence is chosen.");
        }
        Schema output = step.input().plus(step.conversions().newField(field, ValueType.INTEGER));
        return Plan.sequential(output, run -> {
            Counter counter = counter(run);
            return (batch, out) -> out.emit(batch.plus(counter.take(batch.size())));
        });
    }

    /** Steps share a counter by its name, which is the field's if none is given. */
    private Counter counter(StepRun run) {
        String name = counterName.isEmpty() ? field : counterName;
        Counter counter = run.shared("sequence:" + name, Counter.class, () -> new Counter(this));
        Sequence first = counter.settings;
        if (first.startAt != startAt || first.incrementBy != incrementBy || first.maxValue != maxValue) {
            throw new SetupException("Another step uses the counter '" + name
                    + "' with another start, increment or maximum. Give each a counter name of its own.");
        }
        return counter;
    }

    private static final class Counter {
        private final Sequence settings;
        private long next;

        Counter(Sequence settings) {
            this.settings = settings;
            next = settings.startAt;
        }

        synchronized LongColumn take(int count) {
            long start = settings.startAt;
            long increment = settings.incrementBy;
            // The counter starts again after its maximum, but only if it is heading there.
            long highest = increment > 0 && settings.maxValue > start ? settings.maxValue : Long.MAX_VALUE;
            long lowest = increment < 0 && settings.maxValue < start ? settings.maxValue : Long.MIN_VALUE;
            long[] values = new long[count];
            long value = next;
            for (int i = 0; i < count; i++) {
                values[i] = value;
                value += increment;
                value = value > highest || value < lowest ? start : value;
            }
            next = value;
            return new LongColumn(values, null, count);
        }
    }
}
