import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Completes each product that p2 has installed. */
public final class Finish {
    private Finish() {}

    /** The arguments are the root of the sources, the product module's output folder, and Maven's local repository. */
    public static void main(String[] arguments) throws IOException {
        Path output = Path.of(arguments[1]);
        for (Path home : homes(output.resolve("products"))) {
            List<Plugin> plugins = Plugin.installed(home, output.resolve("repository"));
            Unsign.in(plugins);
            List<Plugin> classPath = ClassPath.select(plugins, Path.of(arguments[0]));
            ClassPath.write(classPath, home);
            new Notice(Path.of(arguments[2])).write(plugins, classPath, home.resolve("THIRD-PARTY.txt"));
        }
    }

    private static List<Path> homes(Path products) throws IOException {
        try (Stream<Path> files = Files.walk(products)) {
            return files.filter(file -> file.endsWith("pan.sh"))
                    .map(Path::getParent)
                    .toList();
        }
    }
}
