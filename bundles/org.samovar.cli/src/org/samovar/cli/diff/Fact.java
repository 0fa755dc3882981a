package org.samovar.cli.diff;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a file says, apart from how it spells it. */
sealed interface Fact {
    String label();

    /** Equal for facts that mean the same, and empty for one that says no more than its absence would. */
    String meaning();

    /** The values in it that are not defaults. */
    Stream<Value> values();

    /** @param text as the user knows it; that of a secret one is never shown */
    record Value(String label, String meaning, String text, boolean secret) implements Fact {
        static Value of(String label, String text, boolean isDefault) {
            return new Value(label, isDefault ? "" : "=" + text, text, false);
        }

        @Override
        public Stream<Value> values() {
            return meaning.isEmpty() ? Stream.empty() : Stream.of(this);
        }
    }

    /** Facts whose order does not count. */
    record Group(String label, SequencedMap<String, Fact> members) implements Fact {
        @Override
        public String meaning() {
            StringBuilder all = new StringBuilder();
            for (Map.Entry<String, Fact> member : new TreeMap<>(members).entrySet()) {
                String meaning = member.getValue().meaning();
                all.append(meaning.isEmpty() ? "" : delimited(member.getKey()) + delimited(meaning));
            }
            return all.toString();
        }

        @Override
        public Stream<Value> values() {
            return members.values().stream().flatMap(Fact::values);
        }
    }

    /** Facts in an order that counts. */
    record Items(String label, List<Fact> items) implements Fact {
        @Override
        public String meaning() {
            return items.stream().map(item -> delimited(item.meaning())).collect(Collectors.joining());
        }

        @Override
        public Stream<Value> values() {
            return items.stream().flatMap(Fact::values);
        }
    }

    /** What it is recognised by once its name or place has changed. */
    default Set<String> traits() {
        return values().map(value -> value.label() + value.meaning()).collect(Collectors.toSet());
    }

    /** From 0 for sets that share nothing to 1 for equal ones. */
    static double overlap(Set<?> one, Set<?> other) {
        Set<?> shared = new HashSet<>(one);
        shared.retainAll(other);
        return shared.isEmpty() ? 0 : (double) shared.size() / (one.size() + other.size() - shared.size());
    }

    private static String delimited(String text) {
        return text.length() + ":" + text;
    }
}
