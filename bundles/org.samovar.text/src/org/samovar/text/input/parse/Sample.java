package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.common.FieldGuess;

/** The first rows of a delimited text, for guessing its fields. */
public final class Sample {
    private static final int ROWS = 1000;
    private static final String SEPARATORS = ";,\t|";

    private Sample() {}

    /** The names come from the header, if there is one. */
    public static List<Field> fields(InputStream in, TextFormat format, Conversions conversions) throws IOException {
        if (!(format.layout() instanceof Delimited layout)) {
            throw new IOException("Fields of fixed width cannot be guessed. Type in their positions and lengths.");
        }
        TextReader reader = new TextReader(
                in, false, new TextFormat(format.charset(), layout, format.outline(), List.of(), false), ROWS);
        List<List<String>> rows = rows(reader, new Delimited(layout.dialect()));
        List<String> titles = reader.header().titles();
        int width = Math.max(
                titles.size(),
                titles.isEmpty() ? rows.stream().mapToInt(List::size).max().orElse(0) : 0);
        String other = width == 1 ? likelySeparator((titles.isEmpty() ? rows.get(0) : titles).get(0)) : "";
        if (!other.isEmpty() && !other.equals(layout.dialect().separatorText())) {
            throw new IOException(
                    "The file seems to use the separator " + BlockSplitter.shown(other) + ". Set that first.");
        }
        Schema fields = Schema.EMPTY;
        for (int i = 0; i < width; i++) {
            int column = i;
            String name = i < titles.size() && !titles.get(i).isBlank()
                    ? titles.get(i).strip()
                    : "field_" + (i + 1);
            List<String> values = rows.stream()
                    .filter(row -> column < row.size())
                    .map(row -> row.get(column))
                    .toList();
            fields = fields.plus(FieldGuess.of(name, values, conversions));
        }
        return fields.fields();
    }

    /** The commonest of the usual separators in a line; blank if it has none. */
    public static String likelySeparator(String line) {
        String best = "";
        long most = 0;
        for (char candidate : SEPARATORS.toCharArray()) {
            long count = line.chars().filter(c -> c == candidate).count();
            if (count > most) {
                most = count;
                best = String.valueOf(candidate);
            }
        }
        return best;
    }

    private static List<List<String>> rows(TextReader reader, Delimited layout) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        for (Block block = reader.next(); block != null && rows.size() < ROWS; block = reader.next()) {
            for (int at = block.from(); at < block.to(); ) {
                Block record = Block.copyOf(block.data(), at, layout.recordEnd(block.data(), at, block.to()));
                at += record.length();
                if (!record.isBlank()) {
                    rows.add(layout.values(record));
                }
            }
        }
        return rows;
    }
}
