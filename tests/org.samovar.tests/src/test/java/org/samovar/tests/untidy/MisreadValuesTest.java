package org.samovar.tests.untidy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;

/** Text that Java's formats would read as another value is refused, and its harmless neighbours are not. */
class MisreadValuesTest {
    private final Conversions conversions =
            Conversions.of(new Variables(Map.of()), Locale.US, TimeZone.getTimeZone("UTC"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INTEGER   | '#'              | 9223372036854775808    | expected a number from
            NUMBER    | '#,##0.0'        | 1,5                    | does not stand between groups
            NUMBER    | '#,##0.0'        | 1.234,5                | expected a number with
            NUMBER    | '#.#'            | 1E999                  | exponent is too large
            NUMBER    | '#.#'            | 1E4294967297           | exponent is too large
            DATE      | dd/MM/yyyy       | 01/02/24               | whose year has four digits
            TIMESTAMP | ddMMyyyy         | 010224                 | whose year has four digits
            DATE      | yyyy-MM-dd       | 13-02-2024             | whose year has four digits
            DATE      | yyyyMMdd         | 2024-11-13             | with the mask 'yyyyMMdd'
            DATE      | M/d/yyyy H:mm    | 2/1/2024 1:05 PM       | does not read AM or PM
            DATE      | MM/dd/yyyy HH:mm | 02/01/2024 12:05:00 am | does not read AM or PM
            """)
    void refuses(ValueType type, String mask, String text, String cause) {
        String message = assertThrows(SamovarException.class, () -> read(type, mask, text))
                .getMessage();
        assertTrue(message.contains(text) && message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yyyy-MM-dd    | 0001-01-01          | 0001-01-01 00:00
            yyyy-MM-dd    | 0000-00-00          | 0002-11-30 00:00
            yyyy-MM-dd    | 2023-04-31          | 2023-05-01 00:00
            M/d/yyyy      | 2/1/2024 1:05 PM    | 2024-02-01 00:00
            M/d/yyyy H:mm | 2/1/2024 1:05 AM    | 2024-02-01 01:05
            yyyyMMdd      | 20240201 - received | 2024-02-01 00:00
            """)
    void keepsWhatKettleReadsOnPurpose(String mask, String text, String expected) {
        Field shown = Field.of("x", ValueType.DATE).withMask("yyyy-MM-dd HH:mm");
        assertEquals(
                expected,
                ((BytesColumn) conversions.printer(shown).convert(read(ValueType.DATE, mask, text))).string(0));
    }

    private Column read(ValueType type, String mask, String text) {
        Field field =
                Field.of("x", type).withFormat(Format.DEFAULT.withMask(mask).withDates(new Format.Dates(true, "", "")));
        return conversions.parser(field).convert(Column.of(ValueType.STRING, text));
    }
}
