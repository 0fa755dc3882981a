package org.samovar.engine.step;

import org.samovar.engine.entry.Entry;
import org.samovar.model.settings.Phrase;

/** What a type of step or job entry says of itself. */
public record TypeHeading(Phrase name, Phrase summary, Enum<?> category) {
    public static TypeHeading of(Class<? extends Record> type) {
        Step step = type.getAnnotation(Step.class);
        Entry entry = type.getAnnotation(Entry.class);
        return new TypeHeading(
                new Phrase(type, "name", step == null ? entry.name() : step.name()),
                new Phrase(type, "summary", step == null ? entry.summary() : step.summary()),
                step == null ? entry.category() : step.category());
    }
}
