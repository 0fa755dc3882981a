package org.samovar.script.formula;

import java.net.URLEncoder;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Encodings;
import org.samovar.core.text.TextOperations;
import org.samovar.script.Functions;

/** The functions of formulas for texts. Positions count from 1. */
final class TextFormulas {
    private TextFormulas() {}

    static void addTo(Functions<Arguments> library) {
        library.define("LEN(text)", call -> (long) call.text(0).length());
        library.define("TRIM(text)", call -> StringUtils.normalizeSpace(call.text(0)));
        library.define("CLEAN(text)", call -> call.text(0).replaceAll("\\p{Cc}", ""));
        library.define("UPPER(text)", call -> call.text(0).toUpperCase(Locale.getDefault()));
        library.define("LOWER(text)", call -> call.text(0).toLowerCase(Locale.getDefault()));
        library.define(
                "PROPER(text)",
                call -> TextOperations.applyTo(call.text(0), TextOperations.capitalizing(Locale.getDefault())));
        library.define("LEFT(text; length?)", call -> StringUtils.left(call.text(0), call.whole(1, 1)));
        library.define("RIGHT(text; length?)", call -> StringUtils.right(call.text(0), call.whole(1, 1)));
        library.define(
                "MID(text; start; length)", call -> StringUtils.mid(call.text(0), call.whole(1) - 1, call.whole(2)));
        library.define(
                "REPLACE(text; start; length; new)",
                call -> StringUtils.overlay(
                        call.text(0), call.text(3), call.whole(1) - 1, call.whole(1) - 1 + call.whole(2)));
        library.define(
                "REPT(text; count)", call -> call.text(0).repeat(Math.min(call.whole(1), TextOperations.LONGEST)));
        library.define(
                "CONCATENATE(text; ...)",
                call -> IntStream.range(0, call.size()).mapToObj(call::text).collect(Collectors.joining()));
        library.define("EXACT(text; other)", call -> call.text(0).equals(call.text(1)));
        library.define("T(value)", call -> call.get(0) instanceof String text ? text : "");
        library.define("FIND(part; text; start?)", call -> position(call, UnaryOperator.identity()));
        library.define("SEARCH(part; text; start?)", call -> position(call, text -> text.toLowerCase(Locale.ROOT)));
        library.define("CONTAINS(text; part)", call -> call.text(0).contains(call.text(1)));
        library.define("BEGINSWITH(text; start)", call -> call.text(0).startsWith(call.text(1)));
        library.define("ENDSWITH(text; end)", call -> call.text(0).endsWith(call.text(1)));
        library.define("STRINGCOUNT(text; part)", call -> (long) StringUtils.countMatches(call.text(0), call.text(1)));
        library.define("SUBSTITUTE(text; old; new; which?)", call -> {
            String text = call.text(0);
            String old = call.text(1);
            int at = call.size() < 4 ? 0 : StringUtils.ordinalIndexOf(text, old, call.whole(3));
            return old.isEmpty() || at < 0
                    ? text
                    : call.size() < 4
                            ? text.replace(old, call.text(2))
                            : StringUtils.overlay(text, call.text(2), at, at + old.length());
        });
        library.define(
                "URLENCODE(text; encoding?)",
                call -> URLEncoder.encode(call.text(0), Encodings.named(call.size() > 1 ? call.text(1) : "ISO-8859-1"))
                        .replace("+", "%20"));
        library.define(
                "TEXT(value; mask?)",
                call -> call.size() == 1
                        ? call.text(0)
                        : call.get(0) instanceof Date date
                                ? new SimpleDateFormat(call.text(1)).format(date)
                                : new DecimalFormat(call.text(1)).format(call.number(0)));
        library.define(
                "FIXED(number; places?; noGrouping?)",
                call -> String.format(
                        call.size() > 2 && call.truth(2) ? "%." + call.whole(1) + "f" : "%,." + call.whole(1, 2) + "f",
                        call.number(0)));
        for (String name : List.of("CHAR", "UNICHAR")) {
            library.define(name + "(code)", call -> Character.toString(call.whole(0)));
        }
        for (String name : List.of("CODE", "UNICODE")) {
            library.define(name + "(text)", call -> (long) call.text(0).codePointAt(0));
        }
    }

    private static long position(Arguments call, UnaryOperator<String> spelling) {
        int at = spelling.apply(call.text(1)).indexOf(spelling.apply(call.text(0)), call.whole(2, 1) - 1);
        if (at < 0) {
            throw new SamovarException("'" + call.text(0) + "' is not in '" + call.text(1) + "'.");
        }
        return at + 1L;
    }
}
