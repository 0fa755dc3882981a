package org.samovar.cli.diff;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.samovar.cli.text.Alignment;

/** Tells where two facts differ. */
final class Details {
    private static final int LONGEST_TITLE = 30;

    private final Concealment concealment;
    private final List<Change.Detail> found = new ArrayList<>();

    private Details(Concealment concealment) {
        this.concealment = concealment;
    }

    /** Either may be null. */
    static List<Change.Detail> between(Fact before, Fact after, Concealment concealment) {
        Details details = new Details(concealment);
        details.compare("", before, after);
        return details.found;
    }

    private void compare(String path, Fact before, Fact after) {
        if (meaning(before).equals(meaning(after))) {
            return;
        }
        boolean alike = before == null || after == null || before.getClass() == after.getClass();
        switch (after == null ? before : after) {
            case Fact.Value _ when alike -> values(path, (Fact.Value) before, (Fact.Value) after);
            case Fact.Group _ when alike -> groups(path, (Fact.Group) before, (Fact.Group) after);
            default -> items(path, itemsOf(before), itemsOf(after));
        }
    }

    private static String meaning(Fact fact) {
        return fact == null ? "" : fact.meaning();
    }

    private static List<Fact> itemsOf(Fact fact) {
        return fact instanceof Fact.Items list ? list.items() : fact == null ? List.of() : List.of(fact);
    }

    private void groups(String path, Fact.Group before, Fact.Group after) {
        Set<String> keys =
                new LinkedHashSet<>(after == null ? Set.of() : after.members().keySet());
        keys.addAll(before == null ? Set.of() : before.members().keySet());
        for (String key : keys) {
            Fact old = before == null ? null : before.members().get(key);
            Fact now = after == null ? null : after.members().get(key);
            String label = (now == null ? old : now).label();
            compare(path.isEmpty() ? label : path.endsWith(label) ? path : path + " > " + label, old, now);
        }
    }

    private void values(String path, Fact.Value before, Fact.Value after) {
        boolean secret = before != null && before.secret() || after != null && after.secret();
        List<String> old = before == null ? List.of() : before.text().lines().toList();
        List<String> now = after == null ? List.of() : after.text().lines().toList();
        if (secret || Math.max(old.size(), now.size()) < 2 || old.equals(now)) {
            found.add(new Change.Detail(path, show(before, secret), show(after, secret)));
            return;
        }
        for (Alignment.Gap gap : Alignment.gaps(old, now, String::equals)) {
            gap.before()
                    .forEach(line -> found.add(
                            new Change.Detail(path + ", line " + (line + 1), concealment.mask(old.get(line)), null)));
            gap.after()
                    .forEach(line -> found.add(
                            new Change.Detail(path + ", line " + (line + 1), null, concealment.mask(now.get(line)))));
        }
    }

    private String show(Fact.Value value, boolean secret) {
        return value == null ? null : concealment.show(secret ? Concealment.suspect(value) : value);
    }

    private void items(String path, List<Fact> before, List<Fact> after) {
        List<String> old = before.stream().map(Fact::meaning).toList();
        List<String> now = after.stream().map(Fact::meaning).toList();
        List<Alignment.Gap> gaps = Alignment.gaps(old, now, String::equals);
        for (Alignment.Gap gap : gaps) {
            gap.after().removeIf(to -> {
                Optional<Integer> from = takeEqual(gaps, old, now.get(to));
                from.ifPresent(place -> found.add(
                        new Change.Detail(path + title(after.get(to)), "place " + (place + 1), "place " + (to + 1))));
                return from.isPresent();
            });
        }
        for (Alignment.Gap gap : gaps) {
            boolean inStep = gap.before().size() == gap.after().size();
            for (int to : gap.after()) {
                Fact item = after.get(to);
                Optional<Integer> from = gap.before().stream()
                        .filter(place -> isAkin(before.get(place), item))
                        .findFirst()
                        .or(() -> gap.before().stream()
                                .filter(_ -> inStep && before.size() == 1)
                                .findFirst());
                from.ifPresent(gap.before()::remove);
                if (from.isPresent()) {
                    compare(
                            path + " " + (to + 1) + (item instanceof Fact.Value ? "" : title(item)),
                            before.get(from.get()),
                            item);
                } else {
                    found.add(new Change.Detail(path + " " + (to + 1), null, summary(item)));
                }
            }
            gap.before()
                    .forEach(from ->
                            found.add(new Change.Detail(path + " " + (from + 1), summary(before.get(from)), null)));
        }
    }

    private static Optional<Integer> takeEqual(List<Alignment.Gap> gaps, List<String> old, String meaning) {
        for (Alignment.Gap gap : gaps) {
            for (Integer place : gap.before()) {
                if (old.get(place).equals(meaning)) {
                    gap.before().remove(place);
                    return Optional.of(place);
                }
            }
        }
        return Optional.empty();
    }

    /** The first value of an item is mostly its name. */
    private static boolean isAkin(Fact before, Fact after) {
        return before.getClass() == after.getClass()
                && (before instanceof Fact.Value
                        || Objects.equals(
                                before.values().findFirst(), after.values().findFirst())
                        || Fact.overlap(before.traits(), after.traits()) >= 0.5);
    }

    private String title(Fact item) {
        return item.values()
                .findFirst()
                .map(value -> " ("
                        + StringUtils.abbreviate(StringUtils.normalizeSpace(concealment.show(value)), LONGEST_TITLE)
                        + ")")
                .orElse("");
    }

    private String summary(Fact item) {
        boolean labelled = item.values().map(Fact::label).distinct().count() > 1;
        return item.values()
                .map(value -> (labelled ? value.label() + " = " : "") + concealment.show(value))
                .collect(Collectors.joining(", "));
    }
}
