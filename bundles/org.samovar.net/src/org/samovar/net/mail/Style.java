package org.samovar.net.mail;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.samovar.core.file.Encodings;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/** How a mail is written and marked. */
public record Style(
        @Xml("use_HTML") @Label("The text is HTML") boolean html,

        @Expand @AppliesIf("html") @Help("If it lacks a character of the text, UTF-8 is used.")
        String encoding,

        @Xml("use_Priority") @Label("Mark its priority") boolean marked,
        @Default("normal") @Lenient @AppliesIf("marked") Level priority,
        @Default("normal") @Lenient @AppliesIf("marked") Level importance,
        @Lenient @AppliesIf("marked") Sensitivity sensitivity) {
    /** In the order of their numbers in the X-Priority header, from 1. */
    public enum Level {
        @Spelling("high")
        HIGH,
        @Spelling("normal")
        NORMAL,
        @Spelling("low")
        LOW
    }

    /** Who should read it. */
    public enum Sensitivity {
        @Spelling("normal")
        NORMAL,
        @Spelling("personal")
        PERSONAL,
        @Spelling("private")
        PRIVATE,
        @Spelling("company-confidential")
        COMPANY_CONFIDENTIAL
    }

    Map<String, String> headers() {
        return !marked
                ? Map.of()
                : Map.of(
                        "X-Priority",
                        Integer.toString(priority.ordinal() + 1),
                        "Importance",
                        word(importance),
                        "Sensitivity",
                        word(sensitivity));
    }

    Charset charsetFor(String text) {
        Charset chosen = !html
                ? StandardCharsets.UTF_8
                : encoding.isBlank() ? StandardCharsets.ISO_8859_1 : Encodings.named(encoding);
        return chosen.newEncoder().canEncode(text) ? chosen : StandardCharsets.UTF_8;
    }

    /** Plain lines as a part of the text. */
    String markUp(String lines) {
        return html ? StringEscapeUtils.escapeHtml4(lines).replace("\n", "<br>") : lines;
    }

    private static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
