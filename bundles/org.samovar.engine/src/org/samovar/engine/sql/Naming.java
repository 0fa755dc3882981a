package org.samovar.engine.sql;

import java.util.Locale;
import java.util.regex.Pattern;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;

/** Writes names into a connection's SQL. A plain name stays bare, so that the database folds its case as usual. */
public record Naming(ConnectionSpec spec, Dialect dialect) {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_$]*");

    /** Without connecting; the dialect is that of the connection's type. */
    public static Naming of(ConnectionSpec spec) {
        return new Naming(spec, Dialects.declared(spec));
    }

    public String name(String typed) {
        String name = forced(typed);
        if (isQuoted(name)) {
            return name;
        }
        if (dialect.isReserved(name)) {
            boolean folds = spec.attribute("PRESERVE_RESERVED_WORD_CASE").equalsIgnoreCase("N");
            return quoted(folds ? dialect.fold(name) : name);
        }
        boolean plain = PLAIN.matcher(name).matches() || dialect.isAlsoPlain(name);
        return plain && !spec.isOn("QUOTE_ALL_FIELDS") ? name : quoted(name);
    }

    /** The schema may be blank. */
    public String table(String schema, String table) {
        return qualified(schema, name(table));
    }

    /** A name that the database stores so, with quotes only where it needs them. */
    public String stored(String name) {
        return name(name).equals(name) && dialect.fold(name).equals(name) ? name : quoted(name);
    }

    /** A name exactly as the database stores it. */
    public String quoted(String stored) {
        String quote = dialect.quote();
        return quote + stored.replace(quote, quote + quote) + quote;
    }

    /** The schema that applies where a step names this one, which may be blank. */
    public String schema(String typed) {
        return typed.isEmpty() ? spec.attribute("PREFERRED_SCHEMA_NAME") : typed;
    }

    String qualified(String schema, String table) {
        String dot = spec.isOn("MSSQL_DOUBLE_DECIMAL_SEPARATOR") ? ".." : ".";
        return schema(schema).isEmpty() ? table : name(schema(schema)) + dot + table;
    }

    /** Whether the user has quoted it, as in {@code sales."Order"}. Anything more than a name does not count. */
    boolean isQuoted(String name) {
        if (!name.contains(dialect.quote())) {
            return false;
        }
        String part = ("(?:Q(?:[^Q]|QQ)++Q|").replace("Q", dialect.quote()) + PLAIN.pattern() + ")";
        return name.matches(part + "(?:\\." + part + ")*");
    }

    private String forced(String name) {
        if (spec.isOn("FORCE_IDENTIFIERS_TO_LOWERCASE")) {
            return name.toLowerCase(Locale.ROOT);
        }
        return spec.isOn("FORCE_IDENTIFIERS_TO_UPPERCASE") ? name.toUpperCase(Locale.ROOT) : name;
    }
}
