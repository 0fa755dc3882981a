package org.samovar.cli.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Flow;
import org.samovar.model.xml.KettleDocument;
import org.samovar.model.xml.UnreadTag;

/** Compares two transformations or jobs by what they mean. */
public final class Comparison {
    private static final int LONGEST_NOTE = 40;

    private final Concealment concealment = new Concealment();
    private final Pairing pairing = new Pairing();
    private final Map<EObject, List<UnreadTag>> unread = new HashMap<>();

    /** One part in both versions. A side is null where it is absent. */
    private record Versions(Part before, Fact old, Part after, Fact now) {}

    private Comparison() {}

    /** Either may be null, for a file that was added or deleted. */
    public static List<Change> of(KettleDocument before, KettleDocument after) {
        Comparison comparison = new Comparison();
        return comparison.changes(comparison.rootOf(before), comparison.rootOf(after));
    }

    private Flow rootOf(KettleDocument document) {
        if (document == null) {
            return null;
        }
        unread.putAll(document.unreadTags());
        return document.root();
    }

    private List<Change> changes(Flow before, Flow after) {
        List<Part> old = new ArrayList<>(before == null ? List.of() : Part.of(before));
        List<Part> now = new ArrayList<>(after == null ? List.of() : Part.of(after));
        List<Part> newHops = hops(after, UnaryOperator.identity());
        Facts plain = new Facts(unread, concealment, Map.of(), Map.of());
        pairing.pairByName(old, now);
        pairing.pairRenamed(
                old,
                now,
                Stream.concat(hops(before, UnaryOperator.identity()).stream(), newHops.stream())
                        .toList(),
                part -> plain.of(part, ""));
        List<Part> oldHops = hops(before, pairing::successor);
        pairing.pairByName(oldHops, newHops);
        old.addAll(oldHops);
        now.addAll(newHops);

        Map<EObject, Part> added = new LinkedHashMap<>();
        now.forEach(part -> added.put(part.object(), part));
        Facts following = new Facts(
                unread,
                concealment,
                renames(old, added, Change.Kind.STEP),
                renames(old, added, Change.Kind.CONNECTION));
        // All facts are read before any is shown, so that every password is known by then.
        List<Versions> all = new ArrayList<>();
        for (Part part : old) {
            Part successor = added.remove(pairing.successor(part.object()));
            all.add(new Versions(
                    part,
                    following.of(part.object(), ""),
                    successor,
                    successor == null ? null : plain.of(successor.object(), "")));
        }
        added.values().forEach(part -> all.add(new Versions(null, null, part, plain.of(part.object(), ""))));
        return all.stream()
                .map(this::change)
                .filter(change -> change.fate() != Change.Fate.CHANGED
                        || !change.details().isEmpty())
                .sorted(Comparator.comparing(Change::kind))
                .toList();
    }

    private static List<Part> hops(Flow flow, UnaryOperator<EObject> successor) {
        return flow == null ? List.of() : Part.hopsOf(flow, successor);
    }

    private Map<String, String> renames(List<Part> old, Map<EObject, Part> now, Change.Kind kind) {
        Map<String, String> names = new HashMap<>();
        for (Part part : old) {
            Part successor = now.get(pairing.successor(part.object()));
            if (part.kind() == kind && successor != null) {
                names.put(part.name(), successor.name());
            }
        }
        return names;
    }

    private Change change(Versions versions) {
        Part before = versions.before;
        Part after = versions.after;
        Part latest = after == null ? before : after;
        boolean isNote = latest.kind() == Change.Kind.NOTE;
        String name = isNote
                ? StringUtils.abbreviate(StringUtils.normalizeSpace(concealment.mask(latest.name())), LONGEST_NOTE)
                : latest.name();
        return new Change(
                latest.kind(),
                before == null || isNote ? name : before.name(),
                name,
                before == null ? null : before.object(),
                after == null ? null : after.object(),
                Details.between(versions.old, versions.now, concealment));
    }
}
