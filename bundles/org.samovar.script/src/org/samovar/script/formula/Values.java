package org.samovar.script.formula;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.time.DateUtils;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Quotients;

/** OpenFormula's conversions. A date is the number of days since 30 December 1899. */
final class Values {
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final BigDecimal MILLIS_PER_DAY = BigDecimal.valueOf(DateUtils.MILLIS_PER_DAY);

    private Values() {}

    static BigDecimal number(Object value) {
        NotAvailable.unless(value);
        if (value instanceof BigDecimal || value instanceof Long) {
            return value instanceof Long whole ? BigDecimal.valueOf(whole) : (BigDecimal) value;
        }
        if (value instanceof Boolean || value instanceof Date) {
            return value instanceof Boolean flag
                    ? BigDecimal.valueOf(flag ? 1 : 0)
                    : Quotients.of(
                            BigDecimal.valueOf(ChronoUnit.MILLIS.between(DAY_ZERO, time(value))), MILLIS_PER_DAY);
        }
        try {
            return new BigDecimal(value.toString().strip());
        } catch (NumberFormatException e) {
            throw new SamovarException("'" + value + "' is no number.", e);
        }
    }

    static String text(Object value) {
        return value == null
                ? ""
                : value instanceof Boolean flag
                        ? flag ? "TRUE" : "FALSE"
                        : value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    static boolean truth(Object value) {
        return value instanceof Boolean flag
                ? flag
                : value instanceof String text
                        ? text.equalsIgnoreCase("TRUE")
                        : value != null && number(value).signum() != 0;
    }

    /** A text is read as 2024-02-29, with or without a time. */
    static LocalDateTime time(Object value) {
        if (value instanceof Date date) {
            return new Timestamp(date.getTime()).toLocalDateTime();
        }
        if (value instanceof String text && !NumberUtils.isParsable(text)) {
            String typed = text.strip().replace('/', '-').replace(' ', 'T');
            return typed.contains("T")
                    ? LocalDateTime.parse(typed)
                    : typed.contains(":")
                            ? LocalTime.parse(typed).atDate(DAY_ZERO.toLocalDate())
                            : LocalDate.parse(typed).atStartOfDay();
        }
        return DAY_ZERO.plus(
                number(value)
                        .multiply(MILLIS_PER_DAY)
                        .setScale(0, RoundingMode.HALF_UP)
                        .longValueExact(),
                ChronoUnit.MILLIS);
    }

    static Date date(LocalDateTime time) {
        return new Date(Timestamp.valueOf(time).getTime());
    }

    /** Texts compare with regard to case. A text beside a number counts as one if it can. */
    static int compare(Object left, Object right) {
        NotAvailable.unless(left);
        NotAvailable.unless(right);
        if (left instanceof Date x && right instanceof Date y) {
            return Long.compare(x.getTime(), y.getTime());
        }
        boolean asText = left instanceof String && right instanceof String
                || Stream.of(left, right)
                        .anyMatch(side -> side instanceof String text && !NumberUtils.isParsable(text.strip()));
        return asText ? text(left).compareTo(text(right)) : number(left).compareTo(number(right));
    }

    /** Without zeros at the end of its fraction. */
    static BigDecimal tidy(BigDecimal number) {
        BigDecimal bare = number.scale() > 0 ? number.stripTrailingZeros() : number;
        return bare.scale() < 0 ? bare.setScale(0) : bare;
    }

    static BigDecimal divide(BigDecimal x, BigDecimal y) {
        if (y.signum() == 0) {
            throw new SamovarException("Division by zero.");
        }
        return tidy(Quotients.of(x, y));
    }

    static BigDecimal of(double number) {
        if (!Double.isFinite(number)) {
            throw new SamovarException("The result is no number.");
        }
        return tidy(BigDecimal.valueOf(number));
    }
}
