package org.samovar.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.samovar.engine.sql.dialect.Dialect;

/** Cuts a script at the semicolons outside its strings, quoted names and comments. */
public final class SqlScript {
    private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$([\\p{L}_][\\p{L}\\d_]*)?\\$");
    private static final Pattern FIRST_WORD =
            Pattern.compile("(?:\\s++|--[^\\n\\r]*+|#[^\\n\\r]*+|/\\*.*?\\*/)*+(\\w*)", Pattern.DOTALL);

    private final String text;
    private final Dialect dialect;
    private int at;

    private SqlScript(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    /** The statements that hold more than comments. */
    public static List<String> split(String script, Dialect dialect) {
        return new SqlScript(script, dialect).statements();
    }

    /** A statement's first word, in capitals. */
    static String verb(String statement) {
        Matcher word = FIRST_WORD.matcher(statement);
        return word.lookingAt() ? word.group(1).toUpperCase(Locale.ROOT) : "";
    }

    private List<String> statements() {
        List<String> statements = new ArrayList<>();
        int start = -1;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == ';') {
                if (start >= 0) {
                    statements.add(text.substring(start, at).strip());
                }
                start = -1;
                at++;
            } else if (Character.isWhitespace(c) || c == '\uFEFF') {
                at++;
            } else if (!skipComment()) {
                start = start < 0 ? at : start;
                skipToken(c);
            }
        }
        if (start >= 0) {
            statements.add(text.substring(start).strip());
        }
        return statements;
    }

    private boolean skipComment() {
        if (text.startsWith("--", at) || text.charAt(at) == '#' && dialect.hasMySqlSyntax()) {
            while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                at++;
            }
            return true;
        }
        if (text.startsWith("/*", at) && !isExecutableComment()) {
            skipPast("*/", at + 2);
            return true;
        }
        return false;
    }

    private boolean isExecutableComment() {
        return dialect.hasMySqlSyntax() && text.startsWith("/*!", at);
    }

    private void skipToken(char c) {
        boolean followsWord = at > 0 && Character.isJavaIdentifierPart(text.charAt(at - 1));
        if (c == '\'' || c == '"' || c == '`') {
            boolean extended = c == '\''
                    && followsWord
                    && Character.toUpperCase(text.charAt(at - 1)) == 'E'
                    && (at < 2 || !Character.isJavaIdentifierPart(text.charAt(at - 2)));
            skipQuoted(c, c != '`' && dialect.hasMySqlSyntax() || extended && dialect.hasDollarQuotes());
        } else if (isExecutableComment()) {
            skipPast("*/", at + 2);
        } else if (c == '$' && !followsWord && dialect.hasDollarQuotes()) {
            Matcher tag = DOLLAR_QUOTE.matcher(text).region(at, text.length());
            if (tag.lookingAt()) {
                skipPast(tag.group(), tag.end());
            } else {
                at++;
            }
        } else {
            at++;
        }
    }

    private void skipQuoted(char quote, boolean backslashEscapes) {
        at++;
        while (at < text.length() && text.charAt(at) != quote) {
            at += backslashEscapes && text.charAt(at) == '\\' ? 2 : 1;
        }
        at = Math.min(at + 1, text.length());
    }

    private void skipPast(String end, int from) {
        int found = text.indexOf(end, from);
        at = found < 0 ? text.length() : found + end.length();
    }
}
