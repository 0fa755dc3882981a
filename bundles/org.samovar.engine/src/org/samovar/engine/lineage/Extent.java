package org.samovar.engine.lineage;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The spots that are one field under one name, as far as that name can change. */
final class Extent {
    final Set<Spot> spots = new LinkedHashSet<>();
    private final Concerns concerns;
    private final Deque<Spot> open = new ArrayDeque<>();

    Extent(Spot chosen, Concerns concerns) {
        this.concerns = concerns;
        if (concerns.isBound(chosen)) {
            // Its own step keeps the name, but those around it need not.
            chosen.reach(spot -> spot.namesakes).stream()
                    .flatMap(spot -> spot.reach(each -> each.heirs).stream())
                    .forEach(spot -> Stream.concat(spot.namesakes.stream(), spot.heirs.stream())
                            .filter(other -> other.step != chosen.step)
                            .forEach(this::add));
        } else {
            add(chosen);
        }
        while (!open.isEmpty()) {
            Spot spot = open.remove();
            spot.heirs.forEach(this::add);
            // A step that can rename the field spares adding one.
            spot.namesakes.stream()
                    .filter(earlier -> spot.naming == null || isFree(earlier))
                    .forEach(this::add);
        }
    }

    private void add(Spot spot) {
        if (!spots.contains(spot) && !concerns.isBound(spot)) {
            spots.add(spot);
            open.add(spot);
        }
    }

    /** Whether the name can change all the way back to a setting that gives it. */
    private boolean isFree(Spot spot) {
        return spot.reach(each -> each.naming == null ? each.namesakes : List.of(), _ -> true).stream()
                .noneMatch(concerns::isBound);
    }

    /** Whether the name begins here, rather than coming from an earlier spot that is renamed too. */
    boolean beginsAt(Spot spot) {
        return spot.namesakes.stream().noneMatch(spots::contains);
    }

    /** A spot where another field has that name. */
    Optional<Spot> clashWith(String name) {
        return spots.stream()
                .filter(spot -> spot.row.stream().anyMatch(other -> other.isCalled(name) && !spots.contains(other)))
                .findFirst();
    }
}
