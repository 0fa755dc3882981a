package org.samovar.script.kettle;

import java.util.Arrays;

/** Makes rows. As in Kettle they have spare room, on which users' code relies. */
public final class RowDataUtil {
    private static final int SPARE = 10;

    private RowDataUtil() {}

    public static Object[] allocateRowData(int size) {
        return new Object[size + SPARE];
    }

    public static Object[] resizeArray(Object[] row, int size) {
        return row != null && row.length >= size ? row : createResizedCopy(row, size);
    }

    public static Object[] createResizedCopy(Object[] row, int size) {
        return row == null ? allocateRowData(size) : Arrays.copyOf(row, row.length < size ? size + SPARE : row.length);
    }

    public static Object[] addValueData(Object[] row, int length, Object value) {
        return addRowData(row, length, new Object[] {value});
    }

    public static Object[] addRowData(Object[] row, int length, Object[] more) {
        Object[] result = resizeArray(row, length + more.length);
        System.arraycopy(more, 0, result, length, more.length);
        return result;
    }
}
