import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** The jars of Pan and Kitchen: the bundles of the runtime feature, then the libraries of the target. */
final class ClassPath {
    private static final String LIBRARIES = "//location[@label='Libraries' or @label='Wrapped libraries']//dependency";

    private ClassPath() {}

    static List<Plugin> select(List<Plugin> plugins, Path sources) throws IOException {
        List<Plugin> selected = new ArrayList<>();
        Xml feature = Xml.read(sources.resolve("features/org.samovar.runtime.feature/feature.xml"));
        for (Xml bundle : feature.all("/feature/plugin")) {
            String id = bundle.text("@id");
            selected.add(find(plugins, id, plugin -> plugin.id().equals(id)));
        }
        for (Xml library :
                Xml.read(sources.resolve("targetplatform/samovar.target")).all(LIBRARIES)) {
            Coordinates origin = Coordinates.of(library);
            selected.add(
                    find(plugins, origin.toString(), plugin -> plugin.origin().equals(origin)));
        }
        return selected;
    }

    private static Plugin find(List<Plugin> plugins, String name, Predicate<Plugin> matches) {
        return plugins.stream()
                .filter(matches)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The product lacks " + name
                        + ". If it is imported only optionally, require it in the runtime feature."));
    }

    /** As a list for the shell, and as a manifest for cmd.exe, whose command lines are too short for the list. */
    static void write(List<Plugin> jars, Path home) throws IOException {
        Files.writeString(
                home.resolve("lib/class-path.txt"),
                jars.stream().map(jar -> jar.path() + "\n").collect(Collectors.joining()));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        jars.stream().map(jar -> "../" + jar.path()).collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(home.resolve("lib/class-path.jar")), manifest).close();
    }
}
