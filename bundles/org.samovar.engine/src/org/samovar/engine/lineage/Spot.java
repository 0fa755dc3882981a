package org.samovar.engine.lineage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.samovar.core.value.Field;

/** A field at one point of one step: where it arrives, where the step makes it, or where it leaves. */
final class Spot {
    final StepTrace step;
    /** Finds the same spot after fields have been renamed. */
    final String key;

    final String name;
    /** Null where the step makes it. */
    final Field field;
    /** The spots whose values it has. */
    final List<Spot> copied = new ArrayList<>();
    /** The spots from which its values are computed. */
    final List<Spot> operands = new ArrayList<>();
    /** The spots that have it among their copied ones or operands. */
    final List<Spot> followers = new ArrayList<>();
    /** The spots whose name it bears, perhaps with a suffix. */
    final List<Spot> namesakes = new ArrayList<>();
    /** The spots that have it among their namesakes. */
    final List<Spot> heirs = new ArrayList<>();
    /** The fields of the same rows, with this one. */
    List<Spot> row = List.of();
    /** The setting that gives its name, or null. */
    Mention naming;
    /** The step from which it arrives, or null. */
    String source;

    Spot(StepTrace step, String key, String name, Field field) {
        this.step = step;
        this.key = key;
        this.name = name;
        this.field = field;
    }

    static Optional<Spot> find(List<Spot> spots, String name) {
        return spots.stream().filter(spot -> spot.isCalled(name)).findFirst();
    }

    boolean isCalled(String other) {
        return name.equalsIgnoreCase(other);
    }

    /** Whether it has that name with a suffix such as _1. */
    boolean isNumbered(String base) {
        return name.regionMatches(true, 0, base + "_", 0, base.length() + 1)
                && name.substring(base.length() + 1).matches("\\d+");
    }

    /** Makes it the same field as an earlier spot. */
    void pass(Spot earlier) {
        copy(earlier);
        nameAfter(earlier);
    }

    /** Gives it the values of an earlier spot, and makes it the same field if their names agree. */
    void take(Spot earlier) {
        copy(earlier);
        if (isCalled(earlier.name)) {
            nameAfter(earlier);
        }
    }

    void copy(Spot earlier) {
        copied.add(earlier);
        earlier.followers.add(this);
    }

    void nameAfter(Spot earlier) {
        namesakes.add(earlier);
        earlier.heirs.add(this);
    }

    void computeFrom(Spot earlier) {
        operands.add(earlier);
        earlier.followers.add(this);
    }

    /** This spot and all that the links lead to, the nearest first. */
    Set<Spot> reach(Function<Spot, List<Spot>> links, Predicate<Spot> allowed) {
        Set<Spot> found = new LinkedHashSet<>(List.of(this));
        for (Deque<Spot> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
            links.apply(open.remove()).stream()
                    .filter(allowed)
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }

    /** Likewise, within its step. */
    Set<Spot> reach(Function<Spot, List<Spot>> links) {
        return reach(links, other -> other.step == step);
    }

    List<Spot> origins() {
        return Stream.concat(copied.stream(), operands.stream()).toList();
    }
}
