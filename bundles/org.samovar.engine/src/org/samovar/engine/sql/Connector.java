package org.samovar.engine.sql;

import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TimeZone;
import javax.sql.DataSource;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Registry;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;
import org.samovar.model.xml.KettleDocument;

/** Opens databases through their drivers, JNDI or an application's data source. */
public record Connector(Registry libraries, FileAccess files) {
    /** What Kettle's files call drivers that have since been renamed. */
    private static final Map<String, String> RENAMED_DRIVERS = Map.of(
            "org.gjt.mm.mysql.Driver", "com.mysql.cj.jdbc.Driver", "com.mysql.jdbc.Driver", "com.mysql.cj.jdbc.Driver");

    /** For a connection as it was typed. */
    public Database open(ConnectionSpec typed, Variables variables) {
        return open(
                typed.expand(variables),
                variables,
                Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault()));
    }

    /** The spec's variables have been replaced; those given say where {@code jdbc.properties} is. */
    Database open(ConnectionSpec spec, Variables variables, Conversions conversions) {
        if (spec.isJndi()) {
            Optional<ConnectionSpec> listed = Jndi.listed(spec, variables, files);
            return listed.isPresent()
                    ? open(listed.get(), variables, conversions)
                    : open(spec, Jndi.bound(spec, variables), conversions);
        }
        Dialect dialect = dialect(spec);
        String url = dialect.url(spec);
        try {
            Driver driver = driver(dialect, spec);
            return start(spec, driver.connect(url, properties(url, spec)), conversions);
        } catch (SQLException e) {
            // The cause is left out, since its message may hold the password.
            throw refusal(spec, hide(hide(DatabaseException.reason(e), url, "its URL"), spec.password(), "****"));
        }
    }

    Database open(ConnectionSpec spec, DataSource source, Conversions conversions) {
        try {
            return start(spec.withoutAddress(), source.getConnection(), conversions);
        } catch (SQLException e) {
            throw refusal(spec, DatabaseException.reason(e));
        }
    }

    /** The connections of a file such as {@code shared.xml}; none if it does not exist. */
    List<ConnectionSpec> connectionsIn(String address) {
        try {
            Location file = files.resolve(address);
            if (!file.exists()) {
                return List.of();
            }
            try (InputStream in = file.read()) {
                return connectionsIn(in.readAllBytes());
            }
        } catch (IOException | SamovarException e) {
            throw new SetupException("Cannot read " + address + ": " + SamovarException.describe(e), e);
        }
    }

    /** Those of any of Kettle's XML files, with their variables as typed. */
    public static List<ConnectionSpec> connectionsIn(byte[] xml) {
        return KettleDocument.readConnections(xml).root().getConnections().stream()
                .map(ConnectionSpec::of)
                .toList();
    }

    private static Database start(ConnectionSpec spec, Connection connection, Conversions conversions)
            throws SQLException {
        if (connection == null) {
            throw new SQLException("The driver does not accept the URL.");
        }
        try {
            Database database = new Database(spec, connection, conversions);
            SqlScript.split(spec.attribute("SQL_CONNECT"), database.dialect()).forEach(database::execute);
            return database;
        } catch (SQLException | DatabaseException e) {
            connection.close();
            throw new SQLException(e.getMessage(), e);
        }
    }

    Driver driver(Dialect dialect, ConnectionSpec spec) {
        String typed = dialect.driverClass(spec).strip();
        String name = RENAMED_DRIVERS.getOrDefault(typed, typed);
        try {
            return libraries
                    .libraryClass(name)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance();
        } catch (ClassNotFoundException _) {
            throw refusal(
                    spec,
                    "The driver '" + name + "' is not installed. Put " + dialect.driverJar()
                            + " into the folder dropins, beside pan.sh; an application needs it on its class path.");
        } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
            throw refusal(spec, "The driver " + name + " cannot be loaded: " + e);
        }
    }

    private static Properties properties(String url, ConnectionSpec spec) {
        Properties properties = new Properties();
        Dialects.ofUrl(url).driverDefaults().forEach((option, value) -> {
            if (!url.contains(option + "=")) {
                properties.setProperty(option, value);
            }
        });
        properties.putAll(spec.options());
        if (!spec.user().isEmpty() || !spec.password().isEmpty()) {
            properties.setProperty("user", spec.user());
            properties.setProperty("password", spec.password());
        }
        return properties;
    }

    private static String hide(String text, String secret, String replacement) {
        return secret.isEmpty() ? text : text.replace(secret, replacement);
    }

    static SetupException refusal(ConnectionSpec spec, String reason) {
        String place =
                spec.host().isEmpty() || spec.isJndi() || spec.type().equals("GENERIC") ? "" : " at " + spec.address();
        return new SetupException("Cannot connect to '" + spec.name() + "'" + place + ": " + reason);
    }

    static Dialect dialect(ConnectionSpec spec) {
        if (spec.access().equalsIgnoreCase("ODBC")) {
            throw refusal(spec, "Java has no ODBC bridge. Choose native access.");
        }
        return Dialects.ofType(spec.type())
                .orElseThrow(() -> refusal(
                        spec,
                        "Its type, " + spec.type()
                                + ", is not supported. Make it a Generic connection with the driver's class and URL."));
    }
}
