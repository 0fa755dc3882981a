package org.samovar.engine.schedule;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.samovar.engine.StepCounters;

/** The live counts of one copy of a step; {@link StepCounters} says what they mean. */
record Counters(
        AtomicLong input,
        AtomicLong output,
        AtomicLong read,
        AtomicLong written,
        AtomicLong updated,
        AtomicLong rejected,
        AtomicLong errors,
        AtomicLong workNanos) {

    Counters() {
        this(
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong(),
                new AtomicLong());
    }

    StepCounters snapshot(String transformation, String step, int copy, boolean ended) {
        return new StepCounters(
                transformation,
                step,
                copy,
                input.get(),
                output.get(),
                read.get(),
                written.get(),
                updated.get(),
                rejected.get(),
                errors.get(),
                Duration.ofNanos(workNanos.get()),
                ended);
    }
}
