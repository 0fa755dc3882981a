package org.samovar.transform.calculator;

import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Spelling;

/**
 * Calculator's functions, under their names in Kettle's XML. The logic of each is one case in the class of its subject,
 * so that a run loads and links only what it uses.
 */
public enum Formula {
    @Spelling("-")
    NONE(Subject.VALUE, ValueType.NONE, "-"),
    CONSTANT(Subject.VALUE, ValueType.STRING, "Set field to constant value A"),
    COPY_FIELD(Subject.VALUE, ValueType.NONE, "Copy of field A"),
    NVL(Subject.VALUE, ValueType.NONE, "A, or B if A is null"),

    ADD(Subject.ARITHMETIC, ValueType.NUMBER, "A + B"),
    SUBTRACT(Subject.ARITHMETIC, ValueType.NUMBER, "A - B"),
    MULTIPLY(Subject.ARITHMETIC, ValueType.NUMBER, "A * B"),
    DIVIDE(Subject.ARITHMETIC, ValueType.NUMBER, "A / B"),
    REMAINDER(Subject.ARITHMETIC, ValueType.NUMBER, "Remainder of A / B"),
    SQUARE(Subject.ARITHMETIC, ValueType.NUMBER, "A * A"),
    SQUARE_ROOT(Subject.ARITHMETIC, ValueType.NUMBER, "SQRT( A )"),
    PERCENT_1(Subject.ARITHMETIC, ValueType.NUMBER, "100 * A / B"),
    PERCENT_2(Subject.ARITHMETIC, ValueType.NUMBER, "A - ( A * B / 100 )"),
    PERCENT_3(Subject.ARITHMETIC, ValueType.NUMBER, "A + ( A * B / 100 )"),
    COMBINATION_1(Subject.ARITHMETIC, ValueType.NUMBER, "A + B * C"),
    COMBINATION_2(Subject.ARITHMETIC, ValueType.NUMBER, "SQRT( A*A + B*B )"),
    ADD3(Subject.ARITHMETIC, ValueType.NUMBER, "A + B + C"),
    ABS(Subject.ARITHMETIC, ValueType.INTEGER, "ABS( A )"),

    ROUND_1(Subject.ROUNDING, ValueType.INTEGER, "ROUND( A )"),
    ROUND_2(Subject.ROUNDING, ValueType.NUMBER, "ROUND( A , B )"),
    ROUND_STD_1(Subject.ROUNDING, ValueType.INTEGER, "STDROUND( A )"),
    ROUND_STD_2(Subject.ROUNDING, ValueType.NUMBER, "STDROUND( A , B )"),
    ROUND_CUSTOM_1(Subject.ROUNDING, ValueType.NUMBER, "ROUND_CUSTOM( A , B )"),
    ROUND_CUSTOM_2(Subject.ROUNDING, ValueType.NUMBER, "ROUND_CUSTOM( A , B , C )"),
    CEIL(Subject.ROUNDING, ValueType.INTEGER, "CEIL( A )"),
    FLOOR(Subject.ROUNDING, ValueType.INTEGER, "FLOOR( A )"),

    YEAR_OF_DATE(Subject.DATE_PART, ValueType.INTEGER, "Year of date A"),
    QUARTER_OF_DATE(Subject.DATE_PART, ValueType.INTEGER, "Quarter of date A"),
    MONTH_OF_DATE(Subject.DATE_PART, ValueType.INTEGER, "Month of date A"),
    DAY_OF_YEAR(Subject.DATE_PART, ValueType.INTEGER, "Day of year of date A"),
    DAY_OF_MONTH(Subject.DATE_PART, ValueType.INTEGER, "Day of month of date A"),
    DAY_OF_WEEK(Subject.DATE_PART, ValueType.INTEGER, "Day of week of date A"),
    WEEK_OF_YEAR(Subject.DATE_PART, ValueType.INTEGER, "Week of year of date A"),
    WEEK_OF_YEAR_ISO8601(Subject.DATE_PART, ValueType.INTEGER, "ISO8601 week of year of date A"),
    YEAR_OF_DATE_ISO8601(Subject.DATE_PART, ValueType.INTEGER, "ISO8601 year of date A"),
    HOUR_OF_DAY(Subject.DATE_PART, ValueType.INTEGER, "Hour of day of date A"),
    MINUTE_OF_HOUR(Subject.DATE_PART, ValueType.INTEGER, "Minute of hour of date A"),
    SECOND_OF_MINUTE(Subject.DATE_PART, ValueType.INTEGER, "Second of minute of date A"),

    ADD_MONTHS(Subject.DATE_SPAN, ValueType.DATE, "Date A + B months"),
    ADD_DAYS(Subject.DATE_SPAN, ValueType.DATE, "Date A + B days"),
    ADD_HOURS(Subject.DATE_SPAN, ValueType.DATE, "Date A + B hours"),
    ADD_MINUTES(Subject.DATE_SPAN, ValueType.DATE, "Date A + B minutes"),
    ADD_SECONDS(Subject.DATE_SPAN, ValueType.DATE, "Date A + B seconds"),
    ADD_TIME_TO_DATE(Subject.DATE_SPAN, ValueType.DATE, "Date A + time B in format C"),
    REMOVE_TIME_FROM_DATE(Subject.DATE_SPAN, ValueType.DATE, "Date A without its time"),
    DATE_DIFF(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (days)"),
    DATE_WORKING_DIFF(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (working days)"),
    DATE_DIFF_HR(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (hours)"),
    DATE_DIFF_MN(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (minutes)"),
    DATE_DIFF_SEC(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (seconds)"),
    DATE_DIFF_MSEC(Subject.DATE_SPAN, ValueType.INTEGER, "Date A - date B (milliseconds)"),

    INIT_CAP(Subject.TEXT, ValueType.STRING, "A with a capital in each word"),
    UPPER_CASE(Subject.TEXT, ValueType.STRING, "A in upper case"),
    LOWER_CASE(Subject.TEXT, ValueType.STRING, "A in lower case"),
    STRING_LEN(Subject.TEXT, ValueType.INTEGER, "Length of A"),
    GET_ONLY_DIGITS(Subject.TEXT, ValueType.STRING, "Digits of A"),
    REMOVE_DIGITS(Subject.TEXT, ValueType.STRING, "A without digits"),
    REMOVE_CR(Subject.TEXT, ValueType.STRING, "A without CR"),
    REMOVE_LF(Subject.TEXT, ValueType.STRING, "A without LF"),
    REMOVE_CRLF(Subject.TEXT, ValueType.STRING, "A without CR and LF"),
    REMOVE_TAB(Subject.TEXT, ValueType.STRING, "A without tabs"),
    MASK_XML(Subject.TEXT, ValueType.STRING, "A escaped for XML"),
    UNESCAPE_XML(Subject.TEXT, ValueType.STRING, "A unescaped from XML"),
    USE_CDATA(Subject.TEXT, ValueType.STRING, "A as CDATA"),
    ESCAPE_HTML(Subject.TEXT, ValueType.STRING, "A escaped for HTML"),
    UNESCAPE_HTML(Subject.TEXT, ValueType.STRING, "A unescaped from HTML"),
    ESCAPE_SQL(Subject.TEXT, ValueType.STRING, "A escaped for SQL"),
    SUBSTITUTE_VARIABLE(Subject.TEXT, ValueType.STRING, "A with its variables replaced"),
    BYTE_TO_HEX_ENCODE(Subject.TEXT, ValueType.STRING, "Bytes of A in hexadecimal"),
    HEX_TO_BYTE_DECODE(Subject.TEXT, ValueType.STRING, "Bytes from hexadecimal A"),
    CHAR_TO_HEX_ENCODE(Subject.TEXT, ValueType.STRING, "Characters of A in hexadecimal"),
    HEX_TO_CHAR_DECODE(Subject.TEXT, ValueType.STRING, "Characters from hexadecimal A"),

    LEVENSHTEIN_DISTANCE(Subject.SIMILARITY, ValueType.INTEGER, "Levenshtein distance of A and B"),
    DAMERAU_LEVENSHTEIN(Subject.SIMILARITY, ValueType.INTEGER, "Damerau-Levenshtein distance of A and B"),
    NEEDLEMAN_WUNSH(Subject.SIMILARITY, ValueType.INTEGER, "Needleman-Wunsch score of A and B"),
    JARO(Subject.SIMILARITY, ValueType.NUMBER, "Jaro similarity of A and B"),
    JARO_WINKLER(Subject.SIMILARITY, ValueType.NUMBER, "Jaro-Winkler similarity of A and B"),
    METAPHONE(Subject.SIMILARITY, ValueType.STRING, "Metaphone of A"),
    DOUBLE_METAPHONE(Subject.SIMILARITY, ValueType.STRING, "Double metaphone of A"),
    SOUNDEX(Subject.SIMILARITY, ValueType.STRING, "Soundex of A"),
    REFINED_SOUNDEX(Subject.SIMILARITY, ValueType.STRING, "Refined Soundex of A"),

    CRC32(Subject.CONTENT, ValueType.INTEGER, "CRC-32 of file A"),
    ADLER32(Subject.CONTENT, ValueType.INTEGER, "Adler-32 of file A"),
    MD5(Subject.CONTENT, ValueType.STRING, "MD5 of file A"),
    SHA1(Subject.CONTENT, ValueType.STRING, "SHA-1 of file A"),
    LOAD_FILE_CONTENT_BINARY(Subject.CONTENT, ValueType.BINARY, "Content of file A"),
    GET_FILE_ENCODING(Subject.CONTENT, ValueType.STRING, "Encoding of file A"),
    CHECK_XML_FILE_WELL_FORMED(Subject.CONTENT, ValueType.BOOLEAN, "Whether file A is well-formed XML"),
    CHECK_XML_WELL_FORMED(Subject.CONTENT, ValueType.BOOLEAN, "Whether A is well-formed XML");

    private enum Subject {
        VALUE,
        ARITHMETIC,
        ROUNDING,
        DATE_PART,
        DATE_SPAN,
        TEXT,
        SIMILARITY,
        CONTENT
    }

    private final Subject subject;
    private final ValueType defaultType;
    private final String label;

    Formula(Subject subject, ValueType defaultType, String label) {
        this.subject = subject;
        this.defaultType = defaultType;
        this.label = label;
    }

    /** The type of a new field for which the user chose none. */
    ValueType defaultType() {
        return defaultType;
    }

    Term bind(Call call) {
        return switch (subject) {
            case VALUE -> ValueFormulas.bind(this, call);
            case ARITHMETIC -> ArithmeticFormulas.bind(this, call);
            case ROUNDING -> RoundingFormulas.bind(this, call);
            case DATE_PART -> DatePartFormulas.bind(this, call);
            case DATE_SPAN -> DateSpanFormulas.bind(this, call);
            case TEXT -> TextFormulas.bind(this, call);
            case SIMILARITY -> SimilarityFormulas.bind(this, call);
            case CONTENT -> ContentFormulas.bind(this, call);
        };
    }

    /** For the default branch of a subject's switch. */
    IllegalStateException misfiled() {
        return new IllegalStateException(name() + " is not among the formulas of " + subject);
    }

    @Override
    public String toString() {
        return label;
    }
}
