package org.samovar.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.RunResult;

/** Seeded rounds of random input. {@code -Dseed=N} tries other input, and {@code -Drounds=N} that many times as much. */
public final class Fuzz {
    private static final Pattern OBSCURE = Pattern.compile(
            "(?s)\\s*(null)?|.*(Unexpected failure|java\\.lang\\.\\w+(Exception|Error)|out of bounds).*");

    private final Random random;
    private String input = "";

    /** Tries one input. It returns whether that was accepted, or throws what refused it. */
    @FunctionalInterface
    public interface Round {
        boolean run(Fuzz fuzz) throws Exception;
    }

    private Fuzz(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Fails at any refusal that is not clear, and unless some inputs were accepted and some refused. */
    public static void run(int rounds, Round round) {
        int all = rounds * Integer.getInteger("rounds", 1);
        long first = Long.getLong("seed", 1);
        int accepted = 0;
        for (long seed = first; seed < first + all; seed++) {
            Fuzz fuzz = new Fuzz(seed);
            try {
                accepted += attempt(round, fuzz) ? 1 : 0;
            } catch (Exception | AssertionError | StackOverflowError e) {
                throw new AssertionError("With -Dseed=" + seed + ": " + e + "\nThe input: " + fuzz.input, e);
            }
        }
        assertTrue(accepted > all / 50 && accepted < all - all / 50, accepted + " of " + all + " inputs were accepted");
    }

    private static boolean attempt(Round round, Fuzz fuzz) throws Exception {
        try {
            return round.run(fuzz);
        } catch (SamovarException e) {
            assertClear(e.getMessage());
            return false;
        }
    }

    public static void assertClear(String message) {
        assertFalse(OBSCURE.matcher(String.valueOf(message)).matches(), message);
    }

    /** Whether the run succeeded. Its errors must be clear. */
    public static boolean succeeded(Trial trial) {
        trial.result().errors().forEach(Fuzz::assertClear);
        boolean succeeded = trial.result().outcome() == RunResult.Outcome.SUCCEEDED;
        assertEquals(succeeded, trial.result().errors().isEmpty(), trial::log);
        return succeeded;
    }

    /** Notes a part of the input for the report of a failure. */
    public <T> T noted(T part) {
        input += "[" + part + "] ";
        return part;
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    /** Up to so many pieces in a row. */
    public String text(int most, List<String> pieces) {
        return Stream.generate(() -> oneOf(pieces)).limit(below(most + 1)).collect(Collectors.joining());
    }

    /** The text with a few of its characters replaced by a piece or by none. */
    public String damaged(String text, List<String> pieces) {
        int at = below(text.length() + 1);
        return text.substring(0, at) + text(1, pieces) + text.substring(Math.min(text.length(), at + below(4)));
    }
}
