import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * Removes the signatures from the jars of EMF and Janino. The JVM would verify them at each start of pan.sh, and it
 * leaves the classes of a signed jar out of its class archive.
 */
final class Unsign {
    private Unsign() {}

    static void in(List<Plugin> plugins) throws IOException {
        for (Plugin plugin : plugins) {
            if (plugin.id().startsWith("org.eclipse.emf.") || plugin.id().startsWith("org.codehaus.janino.")) {
                unsign(plugin.file());
            }
        }
    }

    private static void unsign(Path file) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(file);
                DirectoryStream<Path> signatures = Files.newDirectoryStream(jar.getPath("META-INF"), "*.{SF,RSA}")) {
            for (Path signature : signatures) {
                Files.delete(signature);
            }
            removeDigests(jar.getPath(JarFile.MANIFEST_NAME));
        }
    }

    private static void removeDigests(Path file) throws IOException {
        Manifest manifest;
        try (InputStream in = Files.newInputStream(file)) {
            manifest = new Manifest(in);
        }
        manifest.getEntries().clear();
        try (OutputStream out = Files.newOutputStream(file)) {
            manifest.write(out);
        }
    }
}
