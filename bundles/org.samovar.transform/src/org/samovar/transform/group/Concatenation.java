package org.samovar.transform.group;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.ColumnBuilder;

/** A group's values as one text. */
final class Concatenation implements Accumulator {
    private final Subject subject;
    private final byte[] separator;
    private ByteArrayOutputStream[] texts = {};
    private long textBytes;

    Concatenation(Subject subject, String separator) {
        this.subject = subject;
        this.separator = separator.getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public void resize(int groups) {
        texts = Arrays.copyOf(texts, groups);
    }

    @Override
    public void add(Batch rows, int[] groups, int from, int to) {
        BytesColumn values = (BytesColumn) subject.values(rows);
        for (int row = from; row < to; row++) {
            int group = groups[row];
            if (!values.isNull(row)) {
                if (texts[group] == null) {
                    texts[group] = new ByteArrayOutputStream();
                } else if (texts[group].size() > 0) {
                    texts[group].writeBytes(separator);
                }
                texts[group].write(values.data(), values.starts()[row], values.length(row));
                textBytes += separator.length + values.length(row);
            }
        }
    }

    @Override
    public void result(int group, ColumnBuilder out) {
        out.addValue(texts[group] == null ? "" : texts[group].toByteArray());
    }

    @Override
    public long bytes() {
        return 80L * texts.length + 2 * textBytes;
    }
}
