package org.samovar.tests.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.RowCodec;

class RowCodecTest {
    private final Conversions conversions = RandomRows.conversions(true);

    @Test
    void anyRowsComeBackUnchanged() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            RandomRows rows = new RandomRows(random, conversions);
            Schema schema = rows.schema(random.nextInt(7), false);
            Batch batch = rows.batch(schema, 1 + random.nextInt(60));
            int[] picked = random.ints(random.nextInt(60), 0, batch.size()).toArray();
            RowCodec codec = new RowCodec(schema, conversions);
            Batch decoded = codec.decode(codec.encode(batch).gather(picked, picked.length));
            assertTrue(decoded.fits(schema));
            assertEquals(
                    RandomRows.contents(batch.select(picked, picked.length), schema),
                    RandomRows.contents(decoded, schema));
        }
    }

    @Test
    void textIsNotCopiedOutOfThePage() {
        RowCodec codec = new RowCodec(Schema.of(Field.of("s", ValueType.STRING)), conversions);
        BytesColumn rows = codec.encode(Batch.of(1, Column.of(ValueType.STRING, "text")));
        assertSame(rows.data(), codec.decode(rows).bytes(0).data());
    }
}
