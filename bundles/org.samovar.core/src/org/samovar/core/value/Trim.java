package org.samovar.core.value;

/** The sides from which white space is removed. */
public enum Trim {
    NONE,
    LEFT,
    RIGHT,
    BOTH;

    public boolean left() {
        return this == LEFT || this == BOTH;
    }

    public boolean right() {
        return this == RIGHT || this == BOTH;
    }
}
