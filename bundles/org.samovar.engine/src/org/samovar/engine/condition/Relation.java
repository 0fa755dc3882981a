package org.samovar.engine.condition;

import org.samovar.model.settings.Spelling;

/** What a {@link Condition} asks of its two sides. */
public enum Relation {
    @Spelling("=")
    EQUAL,
    @Spelling("<>")
    NOT_EQUAL,
    @Spelling("<")
    LESS,
    @Spelling("<=")
    AT_MOST,
    @Spelling(">")
    GREATER,
    @Spelling(">=")
    AT_LEAST,
    REGEXP,
    @Spelling("IS NULL")
    IS_NULL,
    @Spelling("IS NOT NULL")
    IS_NOT_NULL,
    @Spelling("IN LIST")
    IN_LIST,
    CONTAINS,
    @Spelling("STARTS WITH")
    STARTS_WITH,
    @Spelling("ENDS WITH")
    ENDS_WITH,
    LIKE,
    TRUE
}
