import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Removes the signatures from the EMF jars below a folder. The JVM would verify them at each start of pan.sh, and it
 * leaves the classes of a signed jar out of its class archive.
 */
public final class UnsignEmf {
    private UnsignEmf() {}

    public static void main(String[] arguments) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path file : files.toList()) {
                if (file.getFileName().toString().matches("org\\.eclipse\\.emf\\..*\\.jar")) {
                    unsign(file);
                }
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
