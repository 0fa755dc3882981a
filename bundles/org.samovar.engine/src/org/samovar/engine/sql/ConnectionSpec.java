package org.samovar.engine.sql;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Passwords;
import org.samovar.core.variable.Variables;
import org.samovar.model.Connection;

/** How to reach a database: an immutable copy of a file's connection. */
public record ConnectionSpec(
        String name,
        String type,
        String access,
        String host,
        String port,
        String database,
        String user,
        String password,
        Map<String, String> attributes) {
    public static final String OPTION_PREFIX = "EXTRA_OPTION_";
    private static final String BLANK_OPTION = "><EMPTY><";

    public static ConnectionSpec of(Connection model) {
        Map<String, String> attributes = new HashMap<>();
        model.getAttributes().forEach(attribute -> attributes.put(attribute.getCode(), attribute.getValue()));
        // Kettle reads the attribute last, so it wins.
        String port = attributes.getOrDefault("PORT_NUMBER", "");
        return new ConnectionSpec(
                model.getName(),
                model.getType(),
                model.getAccess(),
                model.getServer(),
                port.isEmpty() ? model.getPort() : port,
                model.getDatabase(),
                model.getUsername(),
                model.getPassword(),
                Map.copyOf(attributes));
    }

    /** For a connection that an application serves and no file defines. */
    static ConnectionSpec supplied(String name) {
        return new ConnectionSpec(
                name,
                "GENERIC",
                "",
                "",
                "",
                "",
                "",
                "",
                Map.of("SUPPORTS_BOOLEAN_DATA_TYPE", "Y", "SUPPORTS_TIMESTAMP_DATA_TYPE", "Y"));
    }

    /** With its variables replaced and its password in the clear. */
    public ConnectionSpec expand(Variables variables) {
        Map<String, String> expanded = new HashMap<>(attributes);
        expanded.replaceAll((_, value) -> variables.expand(value));
        return new ConnectionSpec(
                name,
                type,
                access,
                variables.expand(host).strip(),
                variables.expand(port).strip(),
                variables.expand(database),
                variables.expand(user),
                Passwords.resolve(password, variables::expand),
                Map.copyOf(expanded));
    }

    /** Also those in its URL and its driver's options. */
    void addPasswordsTo(KnownSecrets secrets) {
        secrets.add(password);
        options().forEach(secrets::addIfNamedSo);
        for (String option : attribute("CUSTOM_URL").split("[?&;]")) {
            String[] pair = option.split("=", 2);
            secrets.addIfNamedSo(pair[0], pair.length == 2 ? pair[1] : null);
        }
    }

    /** What still holds where a data source makes the connection. */
    ConnectionSpec withoutAddress() {
        return new ConnectionSpec(name, type, access, "", "", "", "", "", attributes);
    }

    /** Whether both mean the same, however they spell the password and the port. */
    public boolean isSameAs(ConnectionSpec other) {
        return essence().equals(other.essence());
    }

    private List<Object> essence() {
        Map<String, String> set = new HashMap<>(attributes);
        set.remove("PORT_NUMBER");
        set.values().removeIf(String::isEmpty);
        return List.of(
                type, access.isEmpty() ? "Native" : access, address(), database, user, Passwords.reveal(password), set);
    }

    public String attribute(String code) {
        return attributes.getOrDefault(code, "");
    }

    public boolean isOn(String code) {
        return attribute(code).equalsIgnoreCase("Y");
    }

    public boolean isJndi() {
        return access.equalsIgnoreCase("JNDI");
    }

    public boolean hasPort() {
        return !port.isEmpty() && !port.equals("-1");
    }

    /** The host, and the port if there is one. */
    public String address() {
        return hasPort() ? host + ":" + port : host;
    }

    /** The driver's options. A file also keeps those of types that the connection once had. */
    public Map<String, String> options() {
        String prefix = OPTION_PREFIX + type + ".";
        Map<String, String> options = new TreeMap<>();
        attributes.forEach((code, value) -> {
            if (code.startsWith(prefix) && !value.isEmpty() && !value.equals(BLANK_OPTION)) {
                options.put(code.substring(prefix.length()), value);
            }
        });
        return options;
    }

    /** Leaves the password out. */
    @Override
    public String toString() {
        return name;
    }
}
