package org.samovar.core.column;

import org.samovar.core.value.ValueType;

/**
 * What a batch stores for a lazy field: the text as it was read. Only steps that move, write or check that text see it,
 * through {@link Batch#stored}; {@link Batch#column} parses it for all others.
 */
public final class UnparsedColumn extends Column {
    private final BytesColumn text;
    private final Converter parser;

    public UnparsedColumn(BytesColumn text, Converter parser) {
        super(text.size(), text.nulls());
        this.text = text;
        this.parser = parser;
    }

    public BytesColumn text() {
        return text;
    }

    public Column parse(RowErrors errors) {
        return parser.convert(text, errors);
    }

    @Override
    public UnparsedColumn gather(int[] rows, int count) {
        return new UnparsedColumn(text.gather(rows, count), parser);
    }

    @Override
    public ValueType.Storage storage() {
        return ValueType.Storage.BYTES;
    }

    @Override
    long ownBytes() {
        return text.ownBytes();
    }
}
