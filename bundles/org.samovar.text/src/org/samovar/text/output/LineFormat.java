package org.samovar.text.output;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.file.Encodings;
import org.samovar.core.value.Field;
import org.samovar.core.value.MissingFieldException;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.Lines;
import org.samovar.text.Marks;
import org.samovar.text.output.TextFileOutput.Content;
import org.samovar.text.output.TextFileOutput.OutputField;

/** Turns rows into lines, a column at a time: printed, enclosed, encoded, and then joined. */
final class LineFormat {
    private final Content content;
    private final Schema schema;
    private final Enclosure enclosure;
    private final TextEncoding encoding;
    private final byte[] separator;
    private final byte[] lineEnd;
    private final List<FieldText> fields = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();
    private final Marks marks;
    /** The fields whose values are searched before they are joined. Threads may race to add one. */
    private final boolean[] suspect;

    LineFormat(Content content, List<OutputField> wanted, Schema schema, StepContext step) {
        this.schema = schema;
        this.content = content;
        enclosure = new Enclosure(content);
        encoding = new TextEncoding(content.encoding());
        separator = encoding.encode(content.separator(), "separator");
        lineEnd = encoding.encode(content.lineEnd().text(), "line end");
        for (OutputField listed : wanted) {
            int index = schema.find(listed.name());
            if (index < 0) {
                missing.add(listed.name());
            } else {
                Field titled = schema.field(index).withName(listed.name());
                fields.add(new FieldText(titled, index, listed.nullText(), content.fastDump(), step));
            }
        }
        for (int index = 0; wanted.isEmpty() && index < schema.size(); index++) {
            fields.add(new FieldText(schema.field(index), index, "", content.fastDump(), step));
        }
        marks = enclosure.marks();
        suspect = new boolean[fields.size()];
        boolean countable = marks != null
                && Encodings.named(content.encoding()).equals(StandardCharsets.UTF_8)
                && !content.enclosureForced()
                && !content.neverEncloseUnlessForced();
        Arrays.fill(suspect, !countable);
    }

    TextEncoding encoding() {
        return encoding;
    }

    /** A missing field fails only here, so that a step without rows still makes its file. */
    void print(Batch batch, Lines lines) {
        if (!missing.isEmpty()) {
            throw new MissingFieldException(missing.get(0), schema);
        }
        BytesColumn[] texts = new BytesColumn[fields.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = fields.get(i).of(batch);
        }
        if (!joinOnTrust(texts, batch.size(), lines)) {
            boolean explained = false;
            for (int i = 0; i < texts.length; i++) {
                BytesColumn written = finish(i, texts[i]);
                explained |= written != texts[i] && !suspect[i];
                suspect[i] |= written != texts[i];
                texts[i] = written;
            }
            if (!explained) {
                Arrays.fill(suspect, true);
            }
            lines.fill(texts, batch.size(), separator, lineEnd);
        }
    }

    /**
     * Most fields never need the enclosure, and counting the marks of all lines is far quicker than searching each value.
     * False if the lines have more than the separators, line ends and enclosed values account for.
     */
    private boolean joinOnTrust(BytesColumn[] texts, int rows, Lines lines) {
        boolean trusts = false;
        for (boolean searched : suspect) {
            trusts |= !searched;
        }
        if (!trusts || rows == 0) {
            return false;
        }
        BytesColumn[] columns = texts.clone();
        long expected = (long) rows * (texts.length - 1 + lineEnd.length);
        for (int i = 0; i < texts.length; i++) {
            columns[i] = suspect[i] ? finish(i, texts[i]) : texts[i];
            expected += columns[i] == texts[i]
                    ? 0
                    : marks.count(columns[i].data(), columns[i].ends()[rows - 1]);
        }
        lines.fill(columns, rows, separator, lineEnd);
        return marks.count(lines.data(), lines.start(rows)) == expected;
    }

    /** Encloses and encodes. */
    private BytesColumn finish(int index, BytesColumn text) {
        Field field = fields.get(index).field();
        return field.type() == ValueType.BINARY
                ? text
                : encoding.encode(enclose(text, field, content.padded()), field.name());
    }

    /** The line of field names, for the header and the footer. */
    byte[] titles() {
        BytesColumn[] columns = new BytesColumn[fields.size()];
        for (int i = 0; i < columns.length; i++) {
            Field field = fields.get(i).field();
            BytesColumn name = (BytesColumn) Column.of(ValueType.STRING, field.name());
            byte[] title = encoding.encode(enclose(name, field, false).string(0), "field name");
            columns[i] = (BytesColumn) Column.of(ValueType.BINARY, title);
        }
        Lines line = new Lines();
        line.fill(columns, 1, separator, lineEnd);
        return Arrays.copyOf(line.data(), line.start(1));
    }

    private BytesColumn enclose(BytesColumn text, Field field, boolean padded) {
        if (content.enclosureForced() && !padded && field.type() == ValueType.STRING) {
            return enclosure.aroundAll(text);
        }
        return content.neverEncloseUnlessForced() ? text : enclosure.whereNeeded(text);
    }
}
