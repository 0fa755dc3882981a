package org.samovar.database.load;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;

/**
 * Prints rows as the driver asks for them, so that the server stores some while the next are printed and encrypted.
 * It ends early, near a value that is better left to the driver.
 */
final class BulkStream extends InputStream {
    private static final int ROWS_AT_ONCE = 512;

    private final BulkText text;
    private final Batch rows;
    private InputStream lines;
    private int printed;

    BulkStream(BulkText text, Batch rows) {
        this.text = text;
        // Lazy fields are parsed here, since a failure inside the driver would break off its talk with the server.
        this.rows = Batch.of(
                rows.size(),
                IntStream.range(0, rows.width()).mapToObj(rows::column).toArray(Column[]::new));
        printMore();
    }

    boolean isEmpty() {
        return printed == 0;
    }

    int rowsOffered() {
        return rows.size();
    }

    int rowsPrinted() {
        return printed;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** Gives no more than one piece and never says that more is available, so the driver sends each piece at once. */
    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (lines != null && lines.available() == 0) {
            printMore();
        }
        return lines == null ? -1 : lines.read(target, offset, length);
    }

    private void printMore() {
        int end = Math.min(rows.size(), printed + ROWS_AT_ONCE);
        lines = end == printed ? null : text.of(rows.slice(printed, end)).orElse(null);
        printed = lines == null ? printed : end;
    }
}
