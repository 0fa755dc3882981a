package org.samovar.core.column;

/** Turns a column into one of another type or format. It is safe to use from several threads at once. */
@FunctionalInterface
public interface Converter {
    /** A value that cannot be converted is reported and gives a null. */
    Column convert(Column values, RowErrors errors);

    /** Fails at the first value that cannot be converted. */
    default Column convert(Column values) {
        return convert(values, RowErrors.FAIL);
    }
}
