package org.samovar.engine.sql.dialect;

import java.util.List;
import java.util.Optional;
import org.samovar.engine.sql.ConnectionSpec;

/** The kinds of database that are known. */
public final class Dialects {
    /** The attribute that keeps the type of a JNDI connection once it has become a generic one. */
    public static final String DECLARED_TYPE = "DECLARED_TYPE";

    private static final Dialect GENERIC = new Generic();

    public static final List<Dialect> ALL = List.of(
            new MySql(false),
            new MySql(true),
            new PostgreSql(),
            new SqlServer(false),
            new SqlServer(true),
            new Oracle(),
            new H2(),
            new Sqlite(),
            GENERIC);

    private Dialects() {}

    public static Optional<Dialect> ofType(String type) {
        return ALL.stream()
                .filter(dialect -> dialect.type().equalsIgnoreCase(type))
                .findFirst();
    }

    /** The dialect that a connection says it has. It decides the fields of queries, as in Kettle. */
    public static Dialect declared(ConnectionSpec spec) {
        return ofType(spec.attributes().getOrDefault(DECLARED_TYPE, spec.type()))
                .orElse(GENERIC);
    }

    /** The dialect that an open database speaks, by what it calls itself. */
    public static Dialect ofProduct(String product, ConnectionSpec spec) {
        return ofType(product.equals("Microsoft SQL Server") ? "MSSQLNATIVE" : product)
                .orElseGet(() -> declared(spec));
    }

    public static Dialect ofUrl(String url) {
        String[] parts = url.split(":", 3);
        return ofType(parts.length < 3 ? "" : parts[1]).orElse(GENERIC);
    }
}
