package org.samovar.cli.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Node;
import org.samovar.model.Note;

/** Finds which part of the newer file each part of the older has become: by name, and else by settings and neighbours. */
final class Pairing {
    private final Map<EObject, EObject> successors = new HashMap<>();
    private final Set<EObject> taken = new HashSet<>();

    private record Candidate(EObject before, EObject after, double likeness) {}

    private record Neighbour(EObject node, boolean follows) {}

    /** The part itself if it has become none. */
    EObject successor(EObject before) {
        return successors.getOrDefault(before, before);
    }

    void pairByName(List<Part> before, List<Part> after) {
        Map<String, Deque<EObject>> named = new HashMap<>();
        after.forEach(part -> named.computeIfAbsent(part.kind() + part.name(), _ -> new ArrayDeque<>())
                .add(part.object()));
        for (Part part : before) {
            Deque<EObject> namesakes = named.get(part.kind() + part.name());
            if (namesakes != null && !namesakes.isEmpty()) {
                pair(part.object(), namesakes.remove());
            }
        }
    }

    /** Each round may make neighbours of a renamed step recognisable. The hops are those of both files. */
    void pairRenamed(List<Part> before, List<Part> after, List<Part> hops, Function<EObject, Fact> facts) {
        Map<EObject, Set<String>> known = new HashMap<>();
        Function<EObject, Set<String>> traits = part -> known.computeIfAbsent(part, _ -> traits(part, facts));
        for (int paired = -1; paired < taken.size(); ) {
            paired = taken.size();
            Map<EObject, Set<Neighbour>> neighbours = neighbours(hops);
            List<Part> added = after.stream()
                    .filter(part -> !taken.contains(part.object()))
                    .toList();
            List<Candidate> candidates = new ArrayList<>();
            for (Part old : before) {
                for (Part now : successors.containsKey(old.object()) ? List.<Part>of() : added) {
                    if (old.sort().equals(now.sort())) {
                        candidates.add(candidate(old.object(), now.object(), traits, neighbours));
                    }
                }
            }
            candidates.stream()
                    .filter(candidate -> candidate.likeness >= 1)
                    .sorted(Comparator.comparingDouble(Candidate::likeness).reversed())
                    .forEachOrdered(candidate -> pair(candidate.before, candidate.after));
        }
    }

    private static Candidate candidate(
            EObject before,
            EObject after,
            Function<EObject, Set<String>> traits,
            Map<EObject, Set<Neighbour>> neighbours) {
        double settings = Fact.overlap(traits.apply(before), traits.apply(after));
        if (!(before instanceof Node)) {
            return new Candidate(before, after, 2 * settings);
        }
        boolean bare = traits.apply(before).isEmpty() && traits.apply(after).isEmpty();
        double place =
                Fact.overlap(neighbours.getOrDefault(before, Set.of()), neighbours.getOrDefault(after, Set.of()));
        return new Candidate(before, after, (bare ? 0.7 : settings) + place);
    }

    private static Set<String> traits(EObject part, Function<EObject, Fact> facts) {
        if (part instanceof Note note) {
            return Set.copyOf(List.of(note.getText().split("[\\s\\p{Punct}]+")));
        }
        Fact.Group all = (Fact.Group) facts.apply(part);
        if (part instanceof Node) {
            all.members().remove("type");
        }
        return all.traits();
    }

    private Map<EObject, Set<Neighbour>> neighbours(List<Part> hops) {
        Map<EObject, Set<Neighbour>> neighbours = new HashMap<>();
        for (Part hop : hops) {
            Node from = Part.from(hop.object());
            Node to = Part.to(hop.object());
            neighbours.computeIfAbsent(from, _ -> new HashSet<>()).add(new Neighbour(successor(to), true));
            neighbours.computeIfAbsent(to, _ -> new HashSet<>()).add(new Neighbour(successor(from), false));
        }
        return neighbours;
    }

    private void pair(EObject before, EObject after) {
        if (!successors.containsKey(before) && taken.add(after)) {
            successors.put(before, after);
        }
    }
}
