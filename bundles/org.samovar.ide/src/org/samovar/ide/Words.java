package org.samovar.ide;

import java.util.List;
import java.util.Locale;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.Relation;
import org.samovar.model.settings.Setting;

/** Names as users read them. */
public final class Words {
    private static final List<String> INITIALS =
            List.of("XML CSV DOS JVM CR SSL TLS FTP FTPS SFTP SSH HTTP SOCKS5 XHTML SVG JSON".split(" "));

    private Words() {}

    /** A constant's own text if it has one, and otherwise its name in plain words. */
    public static String of(Enum<?> constant) {
        if (constant instanceof Relation || constant instanceof Condition.Junction) {
            return Setting.spelling(constant);
        }
        if (!constant.toString().equals(constant.name()) || INITIALS.contains(constant.name())) {
            return constant.toString();
        }
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Such as "1 row" or "1,200 rows". */
    public static String count(long number, String noun) {
        return String.format("%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
