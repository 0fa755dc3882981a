package org.samovar.script.kettle;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.time.DateUtils;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.DateMasks;
import org.samovar.core.convert.Quotients;
import org.samovar.core.text.TextOperations;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/**
 * A field's value in JavaScript's compatibility mode. Most methods change it and return it, and do nothing to a null.
 * Their names are Kettle's.
 */
public final class Value extends TypedValue {
    public Value(Field field, Object value) {
        super(field, value);
    }

    public Value Clone() {
        return new Value(field(), raw());
    }

    public Value nvl(Object other) {
        setValue(isNull() ? other : raw());
        return this;
    }

    private Value change(Supplier<Object> result) {
        setValue(isNull() ? null : result.get());
        return this;
    }

    private static TypedValue of(Object operand) {
        TypedValue value = new Value(Field.of("", ValueType.STRING), null);
        value.setValue(operand);
        return value;
    }

    public Value upper() {
        return change(() -> getString().toUpperCase(Locale.getDefault()));
    }

    public Value lower() {
        return change(() -> getString().toLowerCase(Locale.getDefault()));
    }

    public Value initcap() {
        return change(() -> TextOperations.applyTo(getString(), TextOperations.capitalizing(Locale.getDefault())));
    }

    public Value trim() {
        return change(() -> getString().strip());
    }

    public Value ltrim() {
        return change(() -> getString().stripLeading());
    }

    public Value rtrim() {
        return change(() -> getString().stripTrailing());
    }

    public Value length() {
        return change(() -> (double) getString().length());
    }

    public Value replace(Object found, Object replacement) {
        return change(() -> Const.replace(
                getString(), of(found).getString(), of(replacement).getString()));
    }

    public Value substr(int from) {
        return change(() -> getString().substring(from));
    }

    public Value substr(int from, int to) {
        return to < 0 ? substr(from) : change(() -> getString().substring(from, to));
    }

    public Value leftstr(int length) {
        return change(() -> StringUtils.left(getString(), length));
    }

    public Value rightstr(int length) {
        return change(() -> StringUtils.right(getString(), length));
    }

    public Value startsWith(String start) {
        return change(() -> getString().startsWith(start));
    }

    public Value lpad(int length, String... filler) {
        return change(() -> StringUtils.right(
                StringUtils.leftPad(getString(), length, filler.length == 0 ? " " : filler[0]), length));
    }

    public Value rpad(int length, String... filler) {
        return change(() -> StringUtils.left(
                StringUtils.rightPad(getString(), length, filler.length == 0 ? " " : filler[0]), length));
    }

    public Value plus(Object other) {
        return isString()
                ? change(() -> getString() + of(other).getString())
                : calculate(other, BigDecimal::add, Double::sum, Math::addExact);
    }

    public Value minus(Object other) {
        return calculate(other, BigDecimal::subtract, (x, y) -> x - y, Math::subtractExact);
    }

    public Value multiply(Object other) {
        return calculate(other, BigDecimal::multiply, (x, y) -> x * y, Math::multiplyExact);
    }

    public Value divide(Object other) {
        return calculate(other, Quotients::of, (x, y) -> x / y, (x, y) -> x / y);
    }

    public Value mod(Object other) {
        return calculate(other, BigDecimal::remainder, (x, y) -> x % y, (x, y) -> x % y);
    }

    /** In this value's own type. */
    private Value calculate(
            Object operand, BinaryOperator<BigDecimal> exact, DoubleBinaryOperator rounded, LongBinaryOperator whole) {
        TypedValue other = of(operand);
        return change(() -> other.isNull()
                ? null
                : isBigNumber()
                        ? exact.apply(getBigNumber(), other.getBigNumber())
                        : isInteger()
                                ? (Object) whole.applyAsLong(getInteger(), other.getInteger())
                                : (Object) rounded.applyAsDouble(getNumber(), other.getNumber()));
    }

    public Value abs() {
        return getNumber() < 0 ? multiply(-1L) : this;
    }

    public Value ceil() {
        return change(() -> Math.ceil(getNumber()));
    }

    public Value floor() {
        return change(() -> Math.floor(getNumber()));
    }

    public Value sqrt() {
        return change(() -> Math.sqrt(getNumber()));
    }

    public Value power(double exponent) {
        return change(() -> Math.pow(getNumber(), exponent));
    }

    public Value round() {
        return change(() -> (double) Math.round(getNumber()));
    }

    public Value round(int places) {
        return change(() -> {
            BigDecimal rounded = getBigNumber().setScale(places, RoundingMode.HALF_EVEN);
            return isBigNumber() ? rounded : (Object) rounded.doubleValue();
        });
    }

    /** Of a date, its day. */
    public Value trunc() {
        return change(() -> isDate() ? DateUtils.truncate(getDate(), Calendar.DATE) : (Object) Math.floor(getNumber()));
    }

    public Value add_days(int days) {
        return change(() -> DateUtils.addDays(getDate(), days));
    }

    public Value add_months(int months) {
        return change(() -> DateUtils.addMonths(getDate(), months));
    }

    public Value first_day() {
        return change(() -> DateUtils.setDays(getDate(), 1));
    }

    public Value last_day() {
        return first_day().add_months(1).add_days(-1);
    }

    public Value sysdate() {
        setValue(new Date());
        return this;
    }

    public Value dat2str(String... mask) {
        return change(() -> dateFormat(mask).format(getDate()));
    }

    public Value str2dat(String... mask) {
        return change(() -> parse(dateFormat(mask)));
    }

    /** The arguments are the mask, and the decimal, grouping and currency symbols. */
    public Value num2str(String... format) {
        return change(() -> numberFormat(format).format(getNumber()));
    }

    public Value str2num(String... format) {
        return change(() -> ((Number) parse(numberFormat(format))).doubleValue());
    }

    private Object parse(java.text.Format format) {
        try {
            return format.parseObject(getString());
        } catch (ParseException e) {
            throw new SamovarException("Field '" + getName() + "': " + e.getMessage(), e);
        }
    }

    private static SimpleDateFormat dateFormat(String... mask) {
        return mask.length == 0 ? DateMasks.shortFormat() : new SimpleDateFormat(mask[0]);
    }

    private static DecimalFormat numberFormat(String... given) {
        String[] parts = Arrays.copyOf(given, 4);
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.setDecimalSeparator(Const.isEmpty(parts[1]) ? symbols.getDecimalSeparator() : parts[1].charAt(0));
        symbols.setGroupingSeparator(Const.isEmpty(parts[2]) ? symbols.getGroupingSeparator() : parts[2].charAt(0));
        symbols.setCurrencySymbol(Const.NVL(parts[3], symbols.getCurrencySymbol()));
        return new DecimalFormat(Const.NVL(parts[0], "#,##0.###"), symbols);
    }
}
