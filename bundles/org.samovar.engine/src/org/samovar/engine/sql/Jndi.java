package org.samovar.engine.sql;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Passwords;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.dialect.Dialects;

/** Finds what a JNDI connection's name stands for: lines of {@code jdbc.properties}, or else the container's source. */
final class Jndi {
    private static final List<String> PREFIXES = List.of("java:comp/env/jdbc/", "java:comp/env/", "java:", "jdbc/", "");

    private Jndi() {}

    /** The connection with the driver, URL and account that the file lists for it. */
    static Optional<ConnectionSpec> listed(ConnectionSpec spec, Variables variables, FileAccess files) {
        Properties lines = new Properties();
        try {
            Location file = files.resolve(file(variables));
            if (file.exists()) {
                try (InputStream in = file.read()) {
                    lines.load(in);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw Connector.refusal(spec, "Cannot read " + file(variables) + ": " + e.getMessage());
        }
        if (!lines.containsKey(spec.database() + "/url")) {
            return Optional.empty();
        }
        UnaryOperator<String> value = key -> lines.getProperty(spec.database() + "/" + key, "");
        Map<String, String> attributes = new HashMap<>(spec.attributes());
        attributes.put("CUSTOM_URL", value.apply("url").strip());
        attributes.put("CUSTOM_DRIVER_CLASS", value.apply("driver"));
        attributes.put(Dialects.DECLARED_TYPE, spec.type());
        return Optional.of(new ConnectionSpec(
                spec.name(),
                "GENERIC",
                "Native",
                "",
                "",
                "",
                value.apply("user").strip(),
                Passwords.resolve(value.apply("password"), UnaryOperator.identity()),
                attributes));
    }

    static DataSource bound(ConnectionSpec spec, Variables variables) {
        // A name such as ldap://host/x would have Java fetch an object from that host.
        boolean local = !spec.database().replaceFirst("^java:", "").contains(":");
        for (String prefix : local ? PREFIXES : List.<String>of()) {
            if (lookUp(prefix + spec.database()) instanceof DataSource source) {
                return source;
            }
        }
        throw Connector.refusal(
                spec,
                "Neither " + file(variables) + " nor a JNDI context has a data source '" + spec.database()
                        + "'. KETTLE_JNDI_ROOT names the folder of that file.");
    }

    private static Object lookUp(String name) {
        try {
            return InitialContext.doLookup(name);
        } catch (NamingException _) {
            return null;
        }
    }

    private static String file(Variables variables) {
        String root = Stream.of(
                        variables.get("KETTLE_JNDI_ROOT"),
                        System.getenv("KETTLE_JNDI_ROOT"),
                        variables.get("org.osjava.sj.root"))
                .filter(folder -> folder != null && !folder.isEmpty())
                .findFirst()
                .orElse(System.getProperty("samovar.home", ".") + "/simple-jndi");
        return root + "/jdbc.properties";
    }
}
