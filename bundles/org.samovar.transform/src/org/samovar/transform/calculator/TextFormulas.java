package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;

import java.util.HexFormat;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.text.Escapes;
import org.samovar.core.text.LetterCase;
import org.samovar.core.text.TextOperations;
import org.samovar.core.value.ValueType;

/** Formulas on the text of A. */
final class TextFormulas {
    private static final int BYTE_DIGITS = 2;
    private static final int CHARACTER_DIGITS = 4;

    private TextFormulas() {}

    static Term bind(Formula formula, Call call) {
        Locale locale = call.conversions().locale();
        return switch (formula) {
            case INIT_CAP -> change(call, TextOperations.capitalizing(locale));
            case UPPER_CASE -> change(call, new LetterCase(true, locale));
            case LOWER_CASE -> change(call, new LetterCase(false, locale));
            case STRING_LEN -> length(call);
            case GET_ONLY_DIGITS -> change(call, TextOperations.digits(true));
            case REMOVE_DIGITS -> change(call, TextOperations.digits(false));
            case REMOVE_CR -> change(call, TextOperations.removing("\r"));
            case REMOVE_LF -> change(call, TextOperations.removing("\n"));
            case REMOVE_CRLF -> change(call, TextOperations.removing("\r\n"));
            case REMOVE_TAB -> change(call, TextOperations.removing("\t"));
            case MASK_XML -> change(call, Escapes.toXml());
            case UNESCAPE_XML -> change(call, Escapes.fromXml());
            case USE_CDATA -> call.loops().mapText(Escapes::cdata, call.javaText(A));
            case ESCAPE_HTML -> change(call, Escapes.toHtml());
            case UNESCAPE_HTML -> change(call, Escapes.fromHtml());
            case ESCAPE_SQL -> change(call, Escapes.toSql());
            case SUBSTITUTE_VARIABLE ->
                call.loops()
                        .objects(
                                ValueType.STRING,
                                in -> row -> in.run().variables().expand(in.string(0, row)),
                                call.javaText(A));
            case BYTE_TO_HEX_ENCODE -> printed(call, text -> toHex(text, BYTE_DIGITS));
            case HEX_TO_BYTE_DECODE -> printed(call, hex -> fromHex(hex, BYTE_DIGITS));
            case CHAR_TO_HEX_ENCODE -> printed(call, text -> toHex(text, CHARACTER_DIGITS));
            case HEX_TO_CHAR_DECODE -> printed(call, hex -> fromHex(hex, CHARACTER_DIGITS));
            default -> throw formula.misfiled();
        };
    }

    /** The operands from A to the last one, each printed by its mask. */
    static Term concatenate(Call call, int last) {
        Term[] parts = new Term[last + 1];
        for (int operand = A; operand <= last; operand++) {
            parts[operand] = call.operand(operand, ValueType.STRING);
        }
        return call.loops()
                .filled(ValueType.STRING, (in, result) -> row -> join(in, row, (BytesBuilder) result), parts);
    }

    /** Text times a number. As in Kettle, a negative number counts as 1. */
    static Term repeat(Call call) {
        boolean textFirst = call.type(A) == ValueType.STRING;
        Term text = call.operand(textFirst ? A : B, ValueType.STRING);
        Term times = call.operand(textFirst ? B : A, ValueType.INTEGER);
        return call.loops()
                .objects(ValueType.STRING, in -> row -> repeat(in.string(0, row), in.longs(1)[row]), text, times);
    }

    private static String repeat(String text, long times) {
        if (times > TextOperations.LONGEST / Math.max(1, text.length())) {
            throw new IllegalArgumentException(
                    "the text would have more than " + TextOperations.LONGEST + " characters");
        }
        return times < 0 ? text : text.repeat((int) times);
    }

    private static void join(Operands in, int row, BytesBuilder result) {
        int length = 0;
        for (int part = 0; part < in.columns().length; part++) {
            BytesColumn text = in.bytes(part);
            byte[] data = result.reserve(Math.addExact(length, text.length(row)));
            System.arraycopy(text.data(), text.starts()[row], data, result.position() + length, text.length(row));
            length += text.length(row);
        }
        result.endValue(result.position() + length);
    }

    private static Term change(Call call, UnaryOperator<BytesColumn> operation) {
        Term text = call.javaText(A);
        return new Term(ValueType.STRING, (batch, run) -> operation.apply((BytesColumn) text.compute(batch, run)));
    }

    private static Term printed(Call call, UnaryOperator<String> function) {
        return call.loops().mapText(function, call.operand(A, ValueType.STRING));
    }

    /** In UTF-16 units, as Java counts; 0 for null. */
    private static Term length(Call call) {
        Term length =
                call.loops().longs(ValueType.INTEGER, in -> row -> utf16Length(in.bytes(0), row), call.javaText(A));
        return length.orElse(Term.constant(ValueType.INTEGER, 0L));
    }

    private static int utf16Length(BytesColumn text, int row) {
        int units = 0;
        for (int at = text.starts()[row]; at < text.ends()[row]; at++) {
            int unit = text.data()[at] & 0xFF;
            units += unit >= 0xF0 ? 2 : (unit & 0xC0) == 0x80 ? 0 : 1;
        }
        return units;
    }

    /** Two digits give each character's low byte, as in Kettle. */
    private static String toHex(String text, int digits) {
        HexFormat hex = HexFormat.of().withUpperCase();
        StringBuilder result = new StringBuilder();
        for (char character : text.toCharArray()) {
            result.append(hex.toHexDigits(character, digits));
        }
        return result.toString();
    }

    /** The first character may lack leading zeros. */
    private static String fromHex(String hex, int digits) {
        StringBuilder result = new StringBuilder();
        for (int end = (hex.length() + digits - 1) % digits + 1; end <= hex.length(); end += digits) {
            result.append((char) HexFormat.fromHexDigits(hex, Math.max(0, end - digits), end));
        }
        return result.toString();
    }
}
