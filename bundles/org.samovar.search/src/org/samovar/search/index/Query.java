package org.samovar.search.index;

/** A thing to look for. A table may have its schema before it, and a column its table. */
public record Query(Kind kind, String name) {
    public Query {
        name = kind == Kind.VARIABLE || kind == Kind.PARAMETER
                ? name.strip().replaceAll("^(?:\\$\\{|%%)(.+?)(?:}|%%)$", "$1")
                : name.strip();
    }
}
