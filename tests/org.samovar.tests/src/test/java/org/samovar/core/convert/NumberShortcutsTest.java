package org.samovar.core.convert;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.core.value.ValueType.BIG_NUMBER;
import static org.samovar.core.value.ValueType.INTEGER;
import static org.samovar.core.value.ValueType.NUMBER;
import static org.samovar.core.value.ValueType.STRING;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.ParsePosition;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Column;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;

/** Whatever a shortcut answers, DecimalFormat answers too. */
class NumberShortcutsTest {
    private static final List<ValueType> TYPES = List.of(INTEGER, NUMBER, BIG_NUMBER);
    private static final List<String> COMMON_MASKS = List.of(
            "",
            "#",
            "0",
            "0.00",
            "#.#",
            "#.##",
            "000000",
            "#;-#",
            "#,##0.00",
            "$#,##0.00",
            " 00000.00;-00000.00",
            "####0;-####0",
            "####0.0#########;-####0.0#########",
            "######0.0###################;-######0.0###################",
            "#." + "#".repeat(47) + ";-#." + "#".repeat(47));

    private final Samples samples = new Samples();
    private final Random random = samples.random;

    @Test
    void printsAsDecimalFormat() {
        int answers = 0;
        for (int round = 0; round < 1500 * Samples.ROUNDS; round++) {
            NumberStyle style = style();
            ValueType type = samples.oneIn(2) ? NUMBER : samples.oneOf(TYPES);
            answers += checkPrinter(style, type, Samples.many(60, () -> samples.oneIn(30) ? null : value(type)));
        }
        assertTrue(answers > 30_000, "answers: " + answers);
    }

    @Test
    void parsesAsDecimalFormat() throws Exception {
        int answers = 0;
        for (int round = 0; round < 1500 * Samples.ROUNDS; round++) {
            NumberStyle style = style();
            ValueType type = samples.oneOf(TYPES);
            if (NumberReader.shortcut(style, type) != null) {
                DecimalFormat format = style.newFormat();
                answers += checkParser(style, type, Samples.many(60, () -> text(format)));
            }
        }
        assertTrue(answers > 15_000, "answers: " + answers);
    }

    @Test
    void roundsLongDecimalsCorrectly() throws Exception {
        Object[] texts = Samples.many(20_000 * Samples.ROUNDS, () -> {
            double value = random.nextDouble() * Math.pow(10, random.nextInt(17));
            BigDecimal tie = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
            return tie.round(new MathContext(17)).toPlainString();
        });
        assertTrue(checkParser(style("#.#", Locale.US), NUMBER, texts) > texts.length / 2);
    }

    @Test
    void ordinaryValuesTakeTheShortcuts() throws Exception {
        for (String mask : COMMON_MASKS) {
            for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.FRANCE)) {
                for (ValueType type : TYPES) {
                    NumberStyle style = style(mask, locale);
                    Object[] values = Samples.many(100, () -> ordinary(type));
                    assertEquals(values.length, checkPrinter(style, type, values), mask);
                    DecimalFormat format = style.newFormat();
                    Object[] texts = Samples.many(100, () -> format.format(ordinary(type)));
                    assertEquals(texts.length, checkParser(style, type, texts), mask);
                }
            }
        }
    }

    @Test
    void knowsEnglishWithoutLocaleData() {
        for (Locale locale : Samples.LOCALES) {
            if (locale.getLanguage().equals("en")) {
                assertEquals(1, checkPrinter(style("", locale), NUMBER, -1234567.8915));
            }
        }
    }

    @Test
    void takesNoMaskThatDecimalFormatRefuses() {
        int refused = 0;
        for (int round = 0; round < 5000 * Samples.ROUNDS; round++) {
            StringBuilder mask = new StringBuilder();
            random.ints(1 + random.nextInt(7), 0, 11).forEach(i -> mask.append("##00,..;-x ".charAt(i)));
            NumberStyle style = style(mask.toString(), Locale.US);
            try {
                style.newFormat();
            } catch (SamovarException _) {
                assertNull(NumberLayout.of(style), mask.toString());
                refused++;
            }
            checkPrinter(style, NUMBER, 0.0, -0.5, 12345.678, -7.0);
        }
        assertTrue(refused > 500);
    }

    /** Returns how many values the shortcut answered for. */
    private static int checkPrinter(NumberStyle style, ValueType type, Object... values) {
        Shortcut shortcut = NumberWriter.shortcut(style, type);
        if (shortcut == null) {
            return 0;
        }
        Column printed = shortcut.apply(Column.of(type, values));
        DecimalFormat format = style.newFormat();
        int answers = 0;
        for (int row = 0; row < values.length; row++) {
            Object value = values[row];
            if (!printed.isNull(row)) {
                assertEquals(format.format(value), printed.value(row, STRING), () -> describe(style, value));
                answers++;
            }
        }
        return answers;
    }

    private static int checkParser(NumberStyle style, ValueType type, Object... texts) throws Exception {
        Column parsed = NumberReader.shortcut(style, type).apply(Column.of(STRING, texts));
        DecimalFormat format = style.newFormat();
        format.setParseBigDecimal(type != NUMBER);
        ValueRule rule = new NumberRule(style, type, false);
        int answers = 0;
        for (int row = 0; row < texts.length; row++) {
            String text = (String) texts[row];
            if (!parsed.isNull(row)) {
                ParsePosition position = new ParsePosition(0);
                Number number = format.parse(text, position);
                assertEquals(text.length(), position.getIndex(), () -> describe(style, text));
                Object expected = type == INTEGER ? (Object) number.longValue() : number;
                expected = type == NUMBER ? (Object) number.doubleValue() : expected;
                assertEquals(expected, parsed.value(row, type), () -> describe(style, text));
                assertEquals(expected, rule.apply(text), () -> describe(style, text));
                answers++;
            }
        }
        return answers;
    }

    private static String describe(NumberStyle style, Object value) {
        return "[" + value + "] by [" + style.mask() + "] with " + style.symbols() + " in " + style.locale();
    }

    private static NumberStyle style(String mask, Locale locale) {
        return new NumberStyle(mask, Format.DEFAULT.symbols(), locale);
    }

    private NumberStyle style() {
        String decimal = samples.oneOf("", "", "", ".", ",", "-", "\u066B");
        String grouping = samples.oneOf("", "", "", ".", ",", " ", "'", "\u00A0");
        String mask = samples.oneIn(3) ? samples.oneOf(COMMON_MASKS) : mask();
        return new NumberStyle(mask, new Format.Symbols(decimal, grouping, ""), samples.locale());
    }

    private String mask() {
        StringBuilder digits = new StringBuilder("#".repeat(random.nextInt(4)) + "0".repeat(random.nextInt(5)));
        if (digits.length() > 0 && samples.oneIn(3)) {
            digits.insert(random.nextInt(digits.length()), ',');
        }
        if (!samples.oneIn(3)) {
            digits.append('.').append("0".repeat(random.nextInt(4)));
            digits.append("#".repeat(random.nextInt(samples.oneIn(4) ? 25 : 4)));
        }
        String positive = affix() + digits + affix();
        return samples.oneIn(3) ? positive + ";" + samples.oneOf("-", "(", "", " ") + digits + affix() : positive;
    }

    private String affix() {
        return samples.oneIn(5) ? samples.oneOf(" ", "$", "-", "+", ")", "€ ", "%", "'#'", "E0") : "";
    }

    private Object ordinary(ValueType type) {
        BigDecimal value = BigDecimal.valueOf(random.nextInt() >> random.nextInt(24), random.nextInt(4));
        return as(type, value);
    }

    private static Object as(ValueType type, BigDecimal value) {
        return type == INTEGER ? (Object) value.longValue() : type == NUMBER ? (Object) value.doubleValue() : value;
    }

    private Object value(ValueType type) {
        long digits = random.nextLong() >> random.nextInt(64);
        if (type == INTEGER) {
            return samples.oneIn(20) ? samples.oneOf(List.of(Long.MIN_VALUE, Long.MAX_VALUE, 0L)) : digits;
        }
        BigDecimal decimal = BigDecimal.valueOf(samples.oneIn(2) ? digits / 10 * 10 + 5 : digits, scale());
        if (type == BIG_NUMBER || samples.oneIn(2)) {
            return as(type, decimal);
        }
        return switch (random.nextInt(6)) {
            case 0 -> Math.nextUp(decimal.doubleValue());
            case 1 -> Math.nextDown(decimal.doubleValue());
            case 2 -> Math.scalb((double) digits, -random.nextInt(12));
            case 3 -> Double.longBitsToDouble(random.nextLong());
            case 4 -> samples.oneOf(List.of(-0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, 1e15, 1e22));
            default -> (double) ordinary(NUMBER) * (double) ordinary(NUMBER);
        };
    }

    private int scale() {
        return samples.oneIn(3) ? random.nextInt(30) - 4 : random.nextInt(6);
    }

    private String text(DecimalFormat format) {
        if (samples.oneIn(20)) {
            return samples.oneOf("", "-", ".", "-0", "5.", ".5", "1,5", "9223372036854775808", "18446744073709551617");
        }
        String text = samples.oneIn(4)
                ? ((BigDecimal) value(BIG_NUMBER)).toPlainString()
                : format.format(value(samples.oneOf(TYPES)));
        return samples.oneIn(3) ? samples.damage(text, "0019.,-+ Ee/:\u0663") : text;
    }
}
