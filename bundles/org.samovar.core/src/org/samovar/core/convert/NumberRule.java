package org.samovar.core.convert;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.ParsePosition;
import org.samovar.core.value.ValueType;

/** Reads numbers as {@link DecimalFormat} does, but refuses overflow and grouping symbols in odd places. */
final class NumberRule implements ValueRule {
    /** Keeps a short text such as 1E999999999 from filling the memory once it is printed or added to. */
    private static final int LARGEST_SCALE = 100_000;

    private final DecimalFormat format;
    private final ValueType type;
    private final boolean lenient;
    private final char decimal;
    private final char grouping;
    private final String notation;

    NumberRule(NumberStyle style, ValueType type, boolean lenient) {
        this.type = type;
        this.lenient = lenient;
        format = style.newFormat();
        format.setParseBigDecimal(type != ValueType.NUMBER);
        decimal = format.getDecimalFormatSymbols().getDecimalSeparator();
        grouping = format.getDecimalFormatSymbols().getGroupingSeparator();
        notation = (style.mask().isEmpty() ? "" : "the mask '" + style.mask() + "' and ") + "the decimal symbol '"
                + decimal + "'.";
    }

    @Override
    public Object apply(Object value) throws BadValue {
        Number number = parse((String) value);
        if (hasHugeExponent((String) value)
                || Double.isInfinite(number.doubleValue())
                        && type == ValueType.NUMBER
                        && ((String) value).chars().anyMatch(Character::isDigit)) {
            throw new BadValue("its exponent is too large.");
        }
        if (type == ValueType.NUMBER) {
            return number.doubleValue();
        }
        if (!(number instanceof BigDecimal) && !Double.isFinite(number.doubleValue())) {
            throw notANumber();
        }
        BigDecimal exact = number instanceof BigDecimal big ? big : BigDecimal.valueOf(number.doubleValue());
        if (Math.abs((long) exact.scale()) > LARGEST_SCALE) {
            throw new BadValue("expected at most " + LARGEST_SCALE + " decimals, or an exponent up to that.");
        }
        return type == ValueType.INTEGER ? (Object) Casts.wholePart(exact) : exact;
    }

    private Number parse(String text) throws BadValue {
        try {
            ParsePosition position = new ParsePosition(0);
            Number number = format.parse(text, position);
            if (number != null && (lenient || position.getIndex() == text.length())) {
                checkGroups(text, position.getIndex());
                return number;
            }
            if (type == ValueType.BIG_NUMBER) {
                return new BigDecimal(text);
            }
        } catch (NumberFormatException | ArithmeticException _) {
            throw notANumber();
        }
        throw notANumber();
    }

    /** DecimalFormat lets an exponent of ten digits wrap round. */
    private static boolean hasHugeExponent(String text) {
        return text.indexOf('E') >= 0 && text.matches("(?s).*[\\d.,]E-?0*+\\d{10}.*");
    }

    private BadValue notANumber() {
        return new BadValue("expected a number with " + notation);
    }

    /** DecimalFormat skips a grouping symbol anywhere, and so would read 1,5 as 15. */
    private void checkGroups(String text, int end) throws BadValue {
        if (!format.isGroupingUsed() || grouping == decimal) {
            return;
        }
        String prefix = format.getNegativePrefix();
        if (!text.startsWith(prefix) || format.getPositivePrefix().length() > prefix.length()) {
            prefix = text.startsWith(format.getPositivePrefix()) ? format.getPositivePrefix() : prefix;
        }
        int from = Math.min(prefix.length(), end);
        int to = from;
        for (int at = from; at < end && (text.charAt(at) == grouping || Character.isDigit(text.charAt(at))); at++) {
            to = text.charAt(at) == grouping ? to : at + 1;
        }
        if (!isWellGrouped(text.substring(from, to))) {
            throw new BadValue("the grouping symbol '" + grouping + "' does not stand between groups of digits."
                    + " Expected a number with " + notation);
        }
    }

    /** Accepts the mask's own groups, thousands, and the Indian 12,34,567. */
    private boolean isWellGrouped(String digits) {
        int at = digits.indexOf(grouping);
        if (at < 0) {
            return true;
        }
        int own = format.getGroupingSize();
        boolean oddZero = digits.charAt(0) == '0' && format.getMinimumIntegerDigits() <= own;
        if (at == 0 || at > Math.max(3, own) || oddZero) {
            return false;
        }
        for (int next = digits.indexOf(grouping, at + 1); next >= 0; next = digits.indexOf(grouping, at + 1)) {
            int size = next - at - 1;
            if (size != own && size != 3 && size != 2) {
                return false;
            }
            at = next;
        }
        int last = digits.length() - at - 1;
        return last == own || last == 3;
    }
}
