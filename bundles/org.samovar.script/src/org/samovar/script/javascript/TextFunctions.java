package org.samovar.script.javascript;

import static org.samovar.script.javascript.Call.ifNull;
import static org.samovar.script.javascript.Call.strict;

import java.text.ParsePosition;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.mozilla.javascript.ScriptRuntime;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.file.Encodings;
import org.samovar.core.text.Escapes;
import org.samovar.core.text.TextOperations;
import org.samovar.script.Functions;

/** The functions of the {@link Library} for texts and numbers. */
final class TextFunctions {
    private TextFunctions() {}

    static void addTo(Functions<Call> library) {
        addTexts(library);
        addTests(library);
        addNumbers(library);
    }

    /** The operation is made on first use. */
    private static Functions.Body<Call> asInSteps(Supplier<UnaryOperator<BytesColumn>> making) {
        AtomicReference<UnaryOperator<BytesColumn>> operation = new AtomicReference<>();
        return strict(call -> TextOperations.applyTo(
                call.text(0), operation.updateAndGet(made -> made == null ? making.get() : made)));
    }

    private static void addTexts(Functions<Call> library) {
        library.define("trim(text)", strict(call -> call.text(0).strip()));
        library.define("ltrim(text)", strict(call -> call.text(0).stripLeading()));
        library.define("rtrim(text)", strict(call -> call.text(0).stripTrailing()));
        library.define("upper(text)", strict(call -> call.text(0).toUpperCase(Locale.getDefault())));
        library.define("lower(text)", strict(call -> call.text(0).toLowerCase(Locale.getDefault())));
        library.define("lpad(text, filler, size)", strict(call -> filling(call) + call.text(0)));
        library.define("rpad(text, filler, size)", strict(call -> call.text(0) + filling(call)));
        library.define(
                "fillString(character, count)",
                strict(call -> call.text(0).repeat(Math.min(call.whole(1), TextOperations.LONGEST))));
        library.define("substr(text, from, length?)", ifNull(1, null, call -> {
            String rest = call.text(0).substring(call.whole(1));
            return call.size() == 2 ? rest : StringUtils.left(rest, call.whole(2));
        }));
        library.define(
                "indexOf(text, part, from?)",
                ifNull(3, -1, call -> call.text(0).indexOf(call.text(1), call.size() == 2 ? 0 : call.whole(2))));
        library.define("replace(text, expression, replacement, ...)", ifNull(2, null, call -> {
            String text = call.text(0);
            for (int i = 1; i + 1 < call.size(); i += 2) {
                text = call.pattern(i).matcher(text).replaceAll(call.text(i + 1));
            }
            return text;
        }));
        library.define("str2RegExp(text, expression)", strict(call -> {
            Matcher match = call.pattern(1).matcher(call.text(0));
            return match.matches() && match.groupCount() > 0
                    ? IntStream.rangeClosed(1, match.groupCount())
                            .mapToObj(match::group)
                            .toArray(String[]::new)
                    : null;
        }));
        library.define(
                "getOcuranceString(text, expression)",
                ifNull(
                        2,
                        0,
                        call -> call.text(0).isEmpty()
                                ? 0
                                : (int) call.pattern(1)
                                        .matcher(call.text(0))
                                        .results()
                                        .count()));
        library.define("decode(value, case, result, ...)", ifNull(2, null, call -> {
            Object[] given = call.arguments();
            for (int i = 1; i + 1 < given.length; i += 2) {
                if (ScriptRuntime.shallowEq(JsValues.plain(given[i]), JsValues.plain(given[0]))) {
                    return given[i + 1];
                }
            }
            return given[given.length % 2 == 0 ? given.length - 1 : 0];
        }));
        library.define("initCap(text)", asInSteps(() -> TextOperations.capitalizing(Locale.getDefault())));
        library.define("getDigitsOnly(text)", ifNull(1, "", asInSteps(() -> TextOperations.digits(true))));
        library.define("removeDigits(text)", asInSteps(() -> TextOperations.digits(false)));
        library.define("removeCRLF(text)", asInSteps(() -> TextOperations.removing("\r\n")));
        library.define("escapeXml(text)", asInSteps(Escapes::toXml));
        library.define("unEscapeXml(text)", asInSteps(Escapes::fromXml));
        library.define("escapeHtml(text)", asInSteps(Escapes::toHtml));
        library.define("unEscapeHtml(text)", asInSteps(Escapes::fromHtml));
        library.define("escapeSQL(text)", asInSteps(Escapes::toSql));
        library.define("protectXMLCDATA(text)", asInSteps(() -> TextOperations.eachString(Escapes::cdata)));
    }

    /** Whole fillers, so the result may be longer than asked. */
    private static String filling(Call call) {
        int lacking = Math.min((int) call.number(2), TextOperations.LONGEST)
                - call.text(0).length();
        String filler = call.text(1);
        return lacking <= 0 || filler.isEmpty() ? "" : filler.repeat((lacking - 1) / filler.length() + 1);
    }

    private static void addTests(Functions<Call> library) {
        library.define("isEmpty(value)", ifNull(1, true, call -> call.text(0).isEmpty()));
        library.define("isNum(value)", strict(call -> !Double.isNaN(call.number(0))));
        library.define(
                "isMailValid(text)",
                ifNull(
                        1,
                        false,
                        call -> call.text(0).contains("@") && call.text(0).contains(".")));
        library.define(
                "isRegExp(text, expression, ...)",
                ifNull(
                        2,
                        null,
                        call -> IntStream.range(1, call.size())
                                .filter(i ->
                                        call.pattern(i).matcher(call.text(0)).matches())
                                .findFirst()
                                .orElse(-1)));
        library.define(
                "isCodepage(text, encoding)",
                strict(call -> Encodings.named(call.text(1)).newEncoder().canEncode(call.text(0))));
        library.define("LuhnCheck(digits)", ifNull(1, false, call -> {
            String digits = call.text(0);
            return digits.matches("\\d*")
                    && IntStream.range(0, digits.length())
                                            .map(i -> (digits.charAt(digits.length() - 1 - i) - '0') << i % 2)
                                            .map(weighted -> weighted / 10 + weighted % 10)
                                            .sum()
                                    % 10
                            == 0;
        }));
    }

    private static void addNumbers(Functions<Call> library) {
        library.define("abs(number)", ifNull(1, Double.NaN, call -> Math.abs(call.number(0))));
        library.define("ceil(number)", ifNull(1, Double.NaN, call -> Math.ceil(call.number(0))));
        library.define("floor(number)", ifNull(1, Double.NaN, call -> Math.floor(call.number(0))));
        library.define("trunc(number)", strict(call -> Math.floor(call.number(0))));
        library.define("num2str(number, mask?, language?)", strict(call -> {
            if (Double.isNaN(call.number(0))) {
                throw new SamovarException("'" + call.text(0) + "' is no number.");
            }
            return call.script().formats().number(call.text(1), call.text(2)).format(call.number(0));
        }));
        library.define(
                "str2num(text, mask?, language?)",
                ifNull(
                        3,
                        Double.NaN,
                        call -> ((Number) parse(
                                        call.script().formats().number(call.text(1), call.text(2)),
                                        call.size() == 1 ? call.text(0).stripLeading() : call.text(0)))
                                .doubleValue()));
    }

    static Object parse(java.text.Format format, String text) {
        Object parsed = format.parseObject(text, new ParsePosition(0));
        if (parsed == null) {
            throw new SamovarException("'" + text + "' does not fit the mask.");
        }
        return parsed;
    }
}
