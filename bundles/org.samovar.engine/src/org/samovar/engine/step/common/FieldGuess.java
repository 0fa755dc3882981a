package org.samovar.engine.step.common;

import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Date;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;

/** Guesses a field's type and mask from samples of its text. A guess reads every sample without loss. */
public final class FieldGuess {
    private static final List<String> TIMES = List.of(
            "",
            " HH:mm:ss",
            " HH:mm",
            " H:mm",
            " H:mm:ss",
            " h:mm a",
            " h:mm:ss a",
            "'T'HH:mm:ss",
            " HH:mm:ss.SSS",
            "'T'HH:mm:ssXXX",
            "'T'HH:mm:ss.SSSXXX");
    private static final List<String> MONTH_FIRST =
            List.of("MM/dd/yyyy", "M/d/yyyy", "MM-dd-yyyy", "MM/dd/yy", "M/d/yy");
    private static final List<String> OTHER_DATES = List.of(
            "yyyy-MM-dd",
            "yyyy/MM/dd",
            "dd/MM/yyyy",
            "d/M/yyyy",
            "dd.MM.yyyy",
            "d.M.yyyy",
            "dd-MM-yyyy",
            "dd-MMM-yyyy",
            "d-MMM-yyyy",
            "dd MMM yyyy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "MMM d, yyyy",
            "MMMM d, yyyy",
            "dd/MM/yy",
            "d/M/yy",
            "dd.MM.yy",
            "dd-MMM-yy",
            "d-MMM-yy");
    /** A leading zero marks a code, and more digits than this would be rounded. */
    private static final String WHOLE = "-?(0|[1-9]\\d{0,17})";

    private static final int EXACT_DIGITS = 15;

    /** A plain space counts only beside decimals, since it also parts telephone numbers. */
    private static final List<String> OTHER_GROUPINGS = List.of("'", "\u00A0", "\u202F", " ");

    private FieldGuess() {}

    public static Field of(String name, List<String> samples, Conversions conversions) {
        List<String> values = samples.stream()
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
        Field text = Field.of(name, ValueType.STRING);
        if (values.isEmpty()) {
            return text;
        }
        Trim trim = samples.stream().allMatch(sample -> sample.equals(sample.strip())) ? Trim.NONE : Trim.BOTH;
        Field base = text.withFormat(Format.DEFAULT.withTrim(trim));
        if (allMatch(values, WHOLE)) {
            return base.withType(ValueType.INTEGER).withMask("#");
        }
        if (allMatch(values, "(?i)true|false")) {
            return base.withType(ValueType.BOOLEAN);
        }
        boolean commaFirst =
                DecimalFormatSymbols.getInstance(conversions.locale()).getDecimalSeparator() == ',';
        return number(base, values, commaFirst ? "," : ".")
                .or(() -> number(base, values, commaFirst ? "." : ","))
                .or(() -> date(base, values, conversions.locale()))
                .orElse(text);
    }

    private static Optional<Field> number(Field base, List<String> values, String decimal) {
        String grouping = OTHER_GROUPINGS.stream()
                .filter(symbol -> values.stream().anyMatch(value -> value.contains(symbol)))
                .findFirst()
                .orElse(decimal.equals(".") ? "," : ".");
        String fraction = "([" + decimal + "]\\d+)?";
        boolean plain = allMatch(values, WHOLE + fraction);
        if (!plain && !allMatch(values, "-?(0|[1-9]\\d{0,2}([" + grouping + "]\\d{3})*)" + fraction)) {
            return Optional.empty();
        }
        if (grouping.equals(" ") && values.stream().noneMatch(value -> value.contains(decimal))) {
            return Optional.empty();
        }
        IntSummaryStatistics decimals = values.stream()
                .mapToInt(value -> value.contains(decimal) ? value.length() - value.indexOf(decimal) - 1 : 0)
                .summaryStatistics();
        String places = "0".repeat(decimals.getMin()) + "#".repeat(decimals.getMax() - decimals.getMin());
        String mask = (plain ? "0" : "#,##0") + (places.isEmpty() ? "" : "." + places);
        boolean exact =
                values.stream().allMatch(value -> value.replaceAll("\\D", "").length() <= EXACT_DIGITS);
        return Optional.of(base.withType(exact ? ValueType.NUMBER : ValueType.BIG_NUMBER)
                .withFormat(base.format().withMask(mask).withSymbols(decimal, grouping, "")));
    }

    /** Where both day and month could come first, the locale decides. */
    private static Optional<Field> date(Field base, List<String> values, Locale locale) {
        List<String> days = new ArrayList<>(OTHER_DATES);
        days.addAll(locale.getCountry().equals("US") ? 0 : days.size(), MONTH_FIRST);
        return days.stream()
                .flatMap(day -> TIMES.stream().map(day::concat))
                .filter(mask -> fits(mask, values, locale))
                .findFirst()
                .map(mask -> base.withType(ValueType.DATE).withMask(mask));
    }

    private static boolean fits(String mask, List<String> values, Locale locale) {
        SimpleDateFormat format = new SimpleDateFormat(mask, locale);
        format.setLenient(false);
        return values.stream().allMatch(value -> {
            ParsePosition position = new ParsePosition(0);
            Date date = format.parse(value, position);
            return date != null
                    && position.getIndex() == value.length()
                    && (mask.endsWith("XXX") || format.format(date).equalsIgnoreCase(value));
        });
    }

    private static boolean allMatch(List<String> values, String expression) {
        return values.stream().allMatch(Pattern.compile(expression).asMatchPredicate());
    }
}
