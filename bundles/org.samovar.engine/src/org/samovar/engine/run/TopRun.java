package org.samovar.engine.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.OutputClaims;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Invocation;
import org.samovar.engine.Registry;
import org.samovar.engine.Repository;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Connector;

/** What a top-level run shares with every transformation and job that it starts. */
public final class TopRun {
    private final Registry registry;
    private final FileAccess files;
    private final Host host;
    private final Children children;
    private final Variables globals;
    private final KnownSecrets secrets;
    private final MemoryBudget budget;
    private final Gate gate = new Gate();
    private final Set<Path> clearedFolders = ConcurrentHashMap.newKeySet();

    public TopRun(Registry registry, FileAccess files, Loader loader, Host host, Invocation first) {
        secrets = first.log().secrets();
        this.registry = registry;
        this.files = files;
        this.host = host;
        children = new Children(files, loader, host.repository());
        globals = new Variables(first.variables());
        budget = new MemoryBudget(host.tuning().memoryBytes());
    }

    public Registry registry() {
        return registry;
    }

    public FileAccess files() {
        return files;
    }

    public Host host() {
        return host;
    }

    public Children children() {
        return children;
    }

    /** The variables that Kettle keeps in the JVM: those that the run started with, and those set with that scope. */
    public Variables globals() {
        return globals;
    }

    public Gate gate() {
        return gate;
    }

    public MemoryBudget budget() {
        return budget;
    }

    /** For the outputs of one transformation or entry. */
    public OutputClaims newClaims() {
        return new OutputClaims(clearedFolders);
    }

    public Connections connections(FlowFile file, Variables variables) {
        Optional<Repository> sharing =
                host.repository().filter(_ -> file.repositoryFolder().isPresent());
        Connections connections = new Connections(
                file.model(), variables, host.dataSources(), new Connector(registry, files), sharing, secrets);
        connections.learnPasswords();
        return connections;
    }
}
