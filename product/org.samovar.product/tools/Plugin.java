import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A jar or folder below a product's plugins, and the artifact that it was made from. */
record Plugin(String id, Path file, Coordinates origin) {
    /** In the order of their names. The p2 repository that they were installed from knows their origins. */
    static List<Plugin> installed(Path home, Path repository) throws IOException {
        Map<String, Xml> artifacts = new HashMap<>();
        try (FileSystem index = FileSystems.newFileSystem(repository.resolve("artifacts.jar"))) {
            for (Xml artifact : Xml.read(index.getPath("artifacts.xml")).all("//artifact")) {
                artifacts.put(artifact.text("@id") + "_" + artifact.text("@version"), artifact);
            }
        }
        try (Stream<Path> files = Files.list(home.resolve("plugins"))) {
            return files.sorted().map(file -> of(file, artifacts)).toList();
        }
    }

    private static Plugin of(Path file, Map<String, Xml> artifacts) {
        String name = file.getFileName().toString().replaceFirst("\\.jar$", "");
        Xml artifact = Objects.requireNonNull(artifacts.get(name), "The origin of " + file + " is unknown.");
        return new Plugin(
                artifact.text("@id"),
                file,
                new Coordinates(maven(artifact, "groupId"), maven(artifact, "artifactId"), maven(artifact, "version")));
    }

    private static String maven(Xml artifact, String key) {
        return artifact.text(
                "properties/property[@name='maven-%1$s' or @name='maven-wrapped-%1$s']/@value".formatted(key));
    }

    boolean isOurs() {
        return origin.group().equals("org.samovar");
    }

    /** As seen from the product's folder. */
    String path() {
        return "plugins/" + file.getFileName();
    }
}
