package org.samovar.engine.entry;

import org.samovar.model.settings.Spelling;

/** How an entry compares a number or date with those of its settings. */
public enum Relation {
    @Spelling("equal")
    EQUAL,
    @Spelling("different")
    DIFFERENT,
    @Spelling("smaller")
    SMALLER,
    @Spelling("smallequal")
    AT_MOST,
    @Spelling("greater")
    GREATER,
    @Spelling("greaterequal")
    AT_LEAST,
    @Spelling("between")
    BETWEEN,
    @Spelling("inlist")
    IN_LIST,
    @Spelling("notinlist")
    NOT_IN_LIST
}
