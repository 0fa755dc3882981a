package org.samovar.engine.sql;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Repository;
import org.samovar.model.Flow;

/** The connections that one transformation or job can use, by name. */
public final class Connections {
    private final Map<String, ConnectionSpec> own = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, DataSource> supplied;
    private final Connector connector;
    private final Variables variables;
    private final KnownSecrets secrets;
    private final String sharedFile;
    private final Optional<Repository> repository;
    private Map<String, ConnectionSpec> all;

    public Connections(
            Flow model,
            Variables variables,
            Map<String, DataSource> supplied,
            Connector connector,
            Optional<Repository> repository,
            KnownSecrets secrets) {
        this.secrets = secrets;
        this.repository = repository;
        this.variables = variables;
        this.supplied = supplied;
        this.connector = connector;
        synchronized (model) {
            sharedFile = model.getSharedObjectsFile();
            model.getConnections().forEach(each -> own.put(each.getName(), ConnectionSpec.of(each)));
        }
    }

    /** The file whose connections serve all transformations and jobs. */
    public static String sharedFile(String chosen, Variables variables) {
        String name = chosen.isEmpty() ? variables.get("KETTLE_SHARED_OBJECTS") : chosen;
        return name == null || name.isEmpty()
                ? KettleHome.folder(variables).resolve("shared.xml").toString()
                : variables.expand(name);
    }

    /** With its variables replaced. */
    public ConnectionSpec spec(String name) {
        if (name.isBlank()) {
            throw new SetupException("No connection is chosen.");
        }
        ConnectionSpec spec = defined().get(name);
        if (spec == null && !supplied.containsKey(name)) {
            throw new SetupException("The connection '" + name + "' is defined neither in this file nor in "
                    + sharedFile(sharedFile, variables) + ".");
        }
        ConnectionSpec expanded = spec == null ? ConnectionSpec.supplied(name) : spec.expand(variables);
        expanded.addPasswordsTo(secrets);
        return expanded;
    }

    /** Throws a {@code SetupException} if the database cannot be reached. */
    public Database open(String name, Conversions conversions) {
        DataSource source = supplied.get(name);
        return source == null
                ? connector.open(spec(name), variables, conversions)
                : connector.open(spec(name), source, conversions);
    }

    /** With the conversions of this machine. */
    public Database open(String name) {
        return open(name, Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault()));
    }

    /** Those that are defined outside the file. */
    public List<String> sharedNames() {
        return defined().values().stream()
                .filter(spec -> own.get(spec.name()) != spec)
                .map(ConnectionSpec::name)
                .toList();
    }

    /** As in Kettle, a shared connection replaces the file's own of that name. */
    private synchronized Map<String, ConnectionSpec> defined() {
        if (all == null) {
            Map<String, ConnectionSpec> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            found.putAll(own);
            try {
                (repository.isEmpty()
                                ? List.<ConnectionSpec>of()
                                : repository.get().connections())
                        .forEach(each -> found.put(each.name(), each));
            } catch (IOException e) {
                throw new SetupException(SamovarException.describe(e), e);
            }
            connector.connectionsIn(sharedFile(sharedFile, variables)).forEach(each -> found.put(each.name(), each));
            all = found;
        }
        return all;
    }

    /** Makes the passwords of the file's own connections known before any is used, so that no earlier log line shows one. */
    public void learnPasswords() {
        for (ConnectionSpec spec : own.values()) {
            try {
                spec.expand(variables).addPasswordsTo(secrets);
            } catch (SamovarException _) {
                // It is reported if the connection is used.
                continue;
            }
        }
    }

    public boolean isDefined(String name) {
        return supplied.containsKey(name) || defined().containsKey(name);
    }

    /** Throws a {@code SetupException} if no driver serves it. It does not connect. */
    public void requireDriver(String name) {
        ConnectionSpec spec = spec(name);
        if (!supplied.containsKey(name) && !spec.isJndi()) {
            connector.driver(Connector.dialect(spec), spec);
        }
    }
}
