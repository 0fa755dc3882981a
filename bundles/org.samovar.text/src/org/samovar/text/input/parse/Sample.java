package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.common.FieldGuess;
import org.samovar.engine.step.common.Titles;

/** The first rows of a delimited text, for guessing its fields. */
public final class Sample {
    private static final int ROWS = 1000;
    private static final String SEPARATORS = ";,\t|";

    private Sample() {}

    /** The names come from the header, if there is one. */
    public static List<Field> fields(InputStream in, TextFormat format, Conversions conversions) throws IOException {
        if (!(format.layout() instanceof Delimited declared)) {
            throw new IOException("Fields of fixed width cannot be guessed. Type in their positions and lengths.");
        }
        Delimited layout = new Delimited(declared.dialect());
        TextReader reader = new TextReader(
                in,
                false,
                new TextFormat(format.charset(), layout, format.outline(), List.of(), format.dropsStrayReturns()),
                ROWS);
        boolean headed = reader.header().titleRecord() != null;
        List<Block> records = records(reader, layout);
        requireSeparator(records, layout, headed);
        List<List<String>> rows = records.stream().map(layout::values).toList();
        int header = headed ? Titles.guessHeader(rows, Titles.usualWidth(rows)) : -1;
        List<String> titles = headed ? rows.get(header) : List.of();
        int width = headed
                ? titles.size()
                : rows.stream().mapToInt(List::size).max().orElse(0);
        Schema fields = Schema.EMPTY;
        for (int i = 0; i < width; i++) {
            int column = i;
            String name = i < titles.size() && !titles.get(i).isBlank()
                    ? titles.get(i).strip()
                    : "field_" + (i + 1);
            List<String> values = rows.stream()
                    .skip(header + 1L)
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

    /** Fails if another separator parts more records evenly. */
    private static void requireSeparator(List<Block> records, Delimited layout, boolean headed) throws IOException {
        long most = evenRows(records.stream().map(layout::values).toList());
        String better = "";
        for (String other : SEPARATORS.split("")) {
            List<List<String>> rows =
                    records.stream().map(layout.partedBy(other)::values).toList();
            int width = Titles.usualWidth(rows);
            long even = evenRows(rows);
            if (even > most
                    && (!headed || rows.get(Titles.guessHeader(rows, width)).size() >= width)) {
                most = even;
                better = other;
            }
        }
        if (!better.isEmpty() && !better.equals(layout.dialect().separatorText())) {
            throw new IOException(
                    "The file seems to use the separator " + BlockSplitter.shown(better) + ". Set that first.");
        }
    }

    private static long evenRows(List<List<String>> rows) {
        int width = Titles.usualWidth(rows);
        return width < 2 ? 0 : rows.stream().filter(row -> row.size() == width).count();
    }

    /** The header comes first. */
    private static List<Block> records(TextReader reader, Delimited layout) throws IOException {
        List<Block> records = new ArrayList<>();
        Optional.ofNullable(reader.header().titleRecord()).ifPresent(records::add);
        for (Block block = reader.next(); block != null && records.size() < ROWS; block = reader.next()) {
            for (int at = block.from(); at < block.to(); ) {
                int end = layout.recordEnd(block.data(), at, block.to());
                Block record = Block.copyOf(block.data(), at, end == Framing.UNFINISHED ? block.to() : end);
                at += record.length();
                if (!record.isBlank()) {
                    records.add(record);
                }
            }
        }
        for (Block record : records) {
            if (!Utf8Validator.replaceInvalid(record.data(), record.from(), record.to())
                    .isEmpty()) {
                throw new IOException(BlockSplitter.shown(record.text()) + BlockSplitter.invalidIn(reader.charset()));
            }
        }
        return records;
    }
}
