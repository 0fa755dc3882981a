package org.samovar.tests.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.RowException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;

class KeysTest {
    @Test
    void bytesCompareAsTheValuesDo() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            Conversions conversions = RandomRows.conversions(seed % 2 == 0);
            RandomRows rows = new RandomRows(random, conversions);
            Schema schema = rows.schema(random.nextInt(4), true);
            Batch batch = rows.batch(schema, 40);
            BytesColumn keys = new Keys(schema, schema.positions(), conversions).encode(batch);
            Comparator<Object[]> order = PlainOrder.of(schema, schema.positions(), conversions.emptyIsNull());
            for (int a = 0; a < batch.size(); a++) {
                assertEquals(a == 0 ? 0 : keys.ends()[a - 1], keys.starts()[a]);
                assertTrue(keys.ends()[a] + 8 <= keys.data().length);
                for (int b = 0; b < a; b++) {
                    Object[][] pair = {batch.row(a, schema), batch.row(b, schema)};
                    int expected = Integer.signum(order.compare(pair[0], pair[1]));
                    int actual = Integer.signum(Arrays.compareUnsigned(keys.bytes(a), keys.bytes(b)));
                    assertEquals(expected, actual, () -> schema + " " + Arrays.deepToString(pair));
                    assertEquals(expected, Integer.signum(Keys.compare(keys, a, keys, b)));
                }
            }
        }
    }

    @Test
    void serializableValuesAreRefusedByName() {
        Schema schema = Schema.of(Field.of("thing", ValueType.SERIALIZABLE));
        Keys keys = new Keys(schema, schema.positions(), RandomRows.conversions(true));
        Batch batch = Batch.of(2, Column.of(ValueType.SERIALIZABLE, null, List.of()));
        RowException failure = assertThrows(RowException.class, () -> keys.encode(batch));
        assertEquals(1, failure.row());
        assertEquals("Field 'thing': Values of type Serializable cannot be compared.", failure.getMessage());
    }
}
