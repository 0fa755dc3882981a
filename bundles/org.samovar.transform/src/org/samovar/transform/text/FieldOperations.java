package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.samovar.core.SetupException;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.convert.Texts;
import org.samovar.core.text.Escapes;
import org.samovar.core.text.LetterCase;
import org.samovar.core.text.TextOperations;
import org.samovar.core.value.Field;
import org.samovar.core.value.Trim;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/**
 * What {@link StringOperations} does to one field, in the order of the components. Kettle saves these choices as its
 * dialog shows them, so they come in each language that it was translated to.
 */
public record FieldOperations(
        @Xml("in_stream_name") @Refers(Refers.To.INPUT_FIELD)
        String field,

        @Xml("out_stream_name") @Refers(Refers.To.NEW_FIELD) @Expand @Help("Blank to change the field itself.")
        String newField,

        @Xml("trim_type") Sides trim,
        @Xml("lower_upper") Case letterCase,
        @Xml("padding_type") Sides padding,
        @Expand String padChar,
        @Xml("pad_len") int padLength,
        @Xml("init_cap") Capitals capitals,
        @Xml("mask_xml") Escape escape,
        Digits digits,
        @Xml("remove_special_characters") Removal remove) {

    public enum Sides {
        @Spelling({"none", "aucun", "nessuno", "なし", "없음"})
        NONE,
        @Spelling({"left", "gauche", "sinistro", "左", "왼쪽"})
        LEFT,
        @Spelling({"right", "droite", "destro", "右", "오른쪽"})
        RIGHT,
        @Spelling({"both", "les deux", "entrambi", "両方", "양쪽"})
        BOTH
    }

    public enum Case {
        @Spelling({"none", "aucun", "nessuno", "없음"})
        NONE,
        @Spelling({"lower", "minuscule", "minuscolo", "小文字", "소문자"})
        LOWER,
        @Spelling({"upper", "majuscule", "maiuscolo", "大文字", "대문자"})
        UPPER
    }

    public enum Capitals {
        @Spelling({"no", "N", "否", "아니오"})
        NO,
        @Spelling({"yes", "Y", "J", "O", "S", "是", "예"})
        YES
    }

    public enum Escape {
        @Spelling({"none", "aucun", "nessuno", "無し", "없음"})
        NONE,
        @Spelling({"escapexml", "Escape XML", "Echapper XML", "XMLエスケープ"})
        TO_XML,
        @Spelling({"cdata", "Use CDATA", "Utiliser CDATA", "Utilizzare CDATA", "CDATAを使用"})
        TO_CDATA,
        @Spelling({"unescapexml", "Unescape XML", "XMLアンエスケープ"})
        FROM_XML,
        @Spelling({"escapesql", "Escape SQL", "Echapper SQL", "SQLエスケープ"})
        TO_SQL,
        @Spelling({"escapehtml", "Escape HTML", "Echapper HTML", "HTMLエスケープ"})
        TO_HTML,
        @Spelling({"unescapehtml", "Unescape HTML", "HTMLアンエスケープ"})
        FROM_HTML
    }

    public enum Digits {
        @Spelling({"none", "aucun", "nessuno", "없음"})
        NONE,
        @Spelling({"digits_only", "only", "uniquement", "solo"})
        ONLY,
        @Spelling({"remove_digits", "remove", "enlever", "rimuovi", "제거"})
        REMOVE
    }

    public enum Removal {
        @Spelling({"none", "aucun", "nessuno", "없음"})
        NONE(""),
        @Spelling({"cr", "carriage return (CR)", "retour chariot (CR)"})
        CR("\r"),
        @Spelling({"lf", "line feed (LF)", "fin de ligne (LF)"})
        LF("\n"),
        @Spelling({
            "crlf",
            "CR+LF",
            "carriage return  & line feed",
            "carriage return & line feed",
            "retour chariot et fin de ligne"
        })
        CRLF("\r\n"),
        @Spelling({"tab", "horizontal tab", "tabulation", "tab orizzontale"})
        TAB("\t"),
        @Spelling({"espace", "space", "spazio", "공백"})
        SPACE(" ");

        private final String characters;

        Removal(String characters) {
            this.characters = characters;
        }
    }

    List<UnaryOperator<BytesColumn>> operations(Locale locale) {
        List<UnaryOperator<BytesColumn>> operations = new ArrayList<>();
        if (trim != Sides.NONE) {
            Trim sides = Trim.valueOf(trim.name());
            operations.add(text -> Texts.trim(text, sides));
        }
        if (letterCase != Case.NONE) {
            operations.add(new LetterCase(letterCase == Case.UPPER, locale));
        }
        if (pads() && !padChar.isEmpty()) {
            if (padLength > TextOperations.LONGEST) {
                throw new SetupException("The pad length of '" + field + "' is " + padLength + ", but can be at most "
                        + TextOperations.LONGEST + ".");
            }
            operations.add(TextOperations.padding(padding == Sides.LEFT, padChar, padLength));
        }
        if (capitals == Capitals.YES) {
            operations.add(TextOperations.capitalizing(locale));
        }
        switch (escape) {
            case TO_XML -> operations.add(Escapes.toXml());
            case TO_CDATA -> operations.add(TextOperations.eachString(Escapes::cdata));
            case FROM_XML -> operations.add(Escapes.fromXml());
            case TO_SQL -> operations.add(Escapes.toSql());
            case TO_HTML -> operations.add(Escapes.toHtml());
            case FROM_HTML -> operations.add(Escapes.fromHtml());
            case NONE -> {}
        }
        if (digits != Digits.NONE) {
            operations.add(TextOperations.digits(digits == Digits.ONLY));
        }
        if (remove != Removal.NONE) {
            operations.add(TextOperations.removing(remove.characters));
        }
        return operations;
    }

    /** The field with a length that holds the padding. */
    Field widen(Field source) {
        return pads() && padLength > source.length() ? source.withSize(padLength, source.precision()) : source;
    }

    private boolean pads() {
        return (padding == Sides.LEFT || padding == Sides.RIGHT) && padLength > 0;
    }
}
