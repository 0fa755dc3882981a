package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.variable.Variables;
import org.samovar.engine.step.common.FieldGuess;

class FieldGuessTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        en-US; 12|-3|;                      Integer;   '#'
        en-US; 01234|99999;                 String;    ''
        en-US; 1.5|2;                       Number;    0.#
        en-US; 1,234.50|7.25;               Number;    '#,##0.00'
        en-US; 1,5|22,75;                   Number;    0.0#
        en-US; 1234567890.1234567;          BigNumber; 0.0000000
        en-US; TRUE|false;                  Boolean;   ''
        en-US; 01/02/2024;                  Date;      MM/dd/yyyy
        en-GB; 01/02/2024;                  Date;      dd/MM/yyyy
        en-US; 01/02/2024|13/02/2024;       Date;      dd/MM/yyyy
        en-US; 2024-02-29 13:05:00;         Date;      yyyy-MM-dd HH:mm:ss
        en-US; 2023-02-29;                  String;    ''
        en-US; 2024-02-01|2024-02-01 13:05; String;    ''
        """)
    void choosesWhatReadsEverySampleWithoutLoss(String locale, String samples, String type, String mask) {
        Conversions conversions =
                Conversions.of(new Variables(Map.of()), Locale.forLanguageTag(locale), TimeZone.getTimeZone("UTC"));
        Field field = FieldGuess.of("x", List.of(samples.split("\\|", -1)), conversions);
        assertEquals(type + " " + mask, field.type() + " " + field.format().mask());
    }
}
