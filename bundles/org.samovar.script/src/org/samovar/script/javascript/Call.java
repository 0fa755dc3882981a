package org.samovar.script.javascript;

import java.io.IOException;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.time.DateUtils;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Undefined;
import org.samovar.core.file.Location;
import org.samovar.engine.step.StepRun;
import org.samovar.script.Functions;

/** A script's call of a function of the {@link Library}. */
record Call(ScriptRun script, Object[] arguments) {
    int size() {
        return arguments.length;
    }

    boolean isNull(int index) {
        return index >= size() || arguments[index] == null || Undefined.isUndefined(arguments[index]);
    }

    /** Blank for an argument that is left out. */
    String text(int index) {
        return index < size() ? Context.toString(arguments[index]) : "";
    }

    double number(int index) {
        return Context.toNumber(arguments[index]);
    }

    int whole(int index) {
        return (int) Math.round(number(index));
    }

    /** In lower case. */
    String unit(int index) {
        return text(index).toLowerCase(Locale.ROOT);
    }

    Date date(int index) {
        return JsValues.date(arguments[index]);
    }

    Calendar calendar(int index) {
        return DateUtils.toCalendar(date(index));
    }

    Pattern pattern(int index) {
        return script.formats().pattern(text(index));
    }

    Location file(int index) throws IOException {
        return run().files().resolve(text(index));
    }

    StepRun run() {
        return script.run();
    }

    /** A body that gives a fixed result if one of the first arguments is null. */
    static Functions.Body<Call> ifNull(int count, Object result, Functions.Body<Call> body) {
        return call -> {
            for (int i = 0; i < Math.min(count, call.size()); i++) {
                if (call.isNull(i)) {
                    return result;
                }
            }
            return body.apply(call);
        };
    }

    /** A body that gives null if any argument is. */
    static Functions.Body<Call> strict(Functions.Body<Call> body) {
        return ifNull(Integer.MAX_VALUE, null, body);
    }
}
