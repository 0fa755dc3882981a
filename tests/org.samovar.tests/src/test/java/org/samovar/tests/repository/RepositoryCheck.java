package org.samovar.tests.repository;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Registry;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Connector;
import org.samovar.engine.sql.Database;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.Node;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.KettleDocument;
import org.samovar.repository.DatabaseRepository;
import org.samovar.repository.Item;
import org.samovar.repository.Store;
import org.samovar.repository.tables.Creation;
import org.samovar.tests.kit.Scratch;
import org.samovar.tests.kit.Server;

/**
 * Saves every .ktr and .kjb below the folders given as arguments to a repository on each running server, and checks
 * that it comes back with the same meaning. Files with unknown types or bad XML are left out.
 */
public final class RepositoryCheck {
    static final DeclarationCache DECLARATIONS =
            DeclarationCache.of(Registry.onClassPath(RepositoryCheck.class.getClassLoader()));

    private RepositoryCheck() {}

    public static void main(String[] folders) throws IOException {
        int failures = 0;
        for (Server server : Server.running()) {
            List<Path> files = filesBelow(folders);
            List<String> problems = problems(server, files);
            problems.forEach(System.out::println);
            System.out.println(server + ": " + files.size() + " files, " + problems.size() + " failures");
            failures += files.isEmpty() ? 1 : problems.size();
        }
        System.exit(failures == 0 ? 0 : 1);
    }

    static List<Path> filesBelow(String... folders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> paths = Files.walk(Path.of(folder))) {
                paths.filter(RepositoryCheck::holdsOnlyKnownTypes).sorted().forEach(files::add);
            }
        }
        return files;
    }

    static List<String> problems(Server server, List<Path> files) throws IOException {
        List<String> problems = new ArrayList<>();
        try (Scratch database = server.fresh();
                Store store = create(database)) {
            for (Path file : files) {
                Item item = new Item(
                        "/all", "same", file.toString().endsWith(".kjb") ? FlowKind.JOB : FlowKind.TRANSFORMATION);
                byte[] xml = Store.named(item, Files.readAllBytes(file)).write();
                store.save(item, xml, _ -> true);
                byte[] loaded = store.read(item).orElseThrow();
                List<String> lost = new ArrayList<>(Meaning.of(xml, DECLARATIONS));
                List<String> gained = new ArrayList<>(Meaning.of(loaded, DECLARATIONS));
                List.copyOf(gained).stream().filter(lost::remove).forEach(gained::remove);
                if (!lost.isEmpty() || !gained.isEmpty() || !Meaning.keepsConnections(xml, loaded)) {
                    problems.add(file + " lost " + lost + " and gained " + gained + ", or its connections differ");
                }
            }
        }
        return problems;
    }

    static Store create(Scratch database, String... attributes) throws IOException {
        try (Database open = connecting(database, attributes).get()) {
            Creation.create(open, "admin");
        }
        return DatabaseRepository.logIn("tested", connecting(database, attributes), DECLARATIONS, "admin", "admin");
    }

    static Supplier<Database> connecting(Scratch database, String... attributes) {
        ConnectionSpec spec = Connector.connectionsIn(
                        database.xml("db", attributes).getBytes(StandardCharsets.UTF_8))
                .get(0);
        Connector connector = new Connector(Registry.onClassPath(RepositoryCheck.class.getClassLoader()), null);
        return () -> connector.open(spec, new Variables(Map.of()));
    }

    private static boolean holdsOnlyKnownTypes(Path path) {
        try {
            if (!Files.isRegularFile(path) || !path.toString().matches(".*\\.k(tr|jb)")) {
                return false;
            }
            Flow flow =
                    KettleDocument.read(Files.readAllBytes(path), DECLARATIONS).root();
            return flow instanceof Job == path.toString().endsWith(".kjb")
                    && flow.eContents().stream()
                            .noneMatch(part -> part instanceof Node node && node.getSettings() == null);
        } catch (IOException | SamovarException _) {
            return false;
        }
    }
}
