package org.samovar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** The lines of runs that are too long for a test to wait for. */
class SummaryTest {
    private final List<String> lines = new ArrayList<>();
    private final Log log = new Log((_, _, message) -> lines.add(message), LogLevel.BASIC, "Pan");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "60 | 60 seconds",
                "61 | 1 minutes and 1 seconds (61 seconds total)",
                "3600 | 60 minutes and 0 seconds (3600 seconds total)",
                "3725 | 1 hours, 2 minutes and 5 seconds (3725 seconds total)",
                "93784 | 1 days, 2 hours, 3 minutes and 4 seconds (93784 seconds total)"
            })
    void spellsTheDuration(long seconds, String spelled) {
        new Summary(0, seconds * 1000 + 999).logTimes(log);
        assertEquals("Processing ended after " + spelled + ".", lines.get(2));
    }

    @Test
    void givesTheSpeedOfEachCopy() {
        new Summary(0, 2000)
                .logSteps(
                        log,
                        List.of(new StepCounters("main", "filter", 1, 0, 0, 5000, 20, 0, 0, 0, Duration.ZERO, true)));
        assertEquals("Step filter.1 ended successfully, processed 5000 lines. ( 2500 lines/s)", lines.get(1));
    }
}
