import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The notice of third-party licences, from the poms in Maven's local repository. A library without one fails the build. */
record Notice(Path repository) {
    private static final Pattern LEGAL_TEXT =
            Pattern.compile("(?i)(.*/)?([^/]*(licen[cs]e|notice)[^/]*(?<!\\.class)|about\\.html)");

    private static final String PREFACE = """
            Samovar includes the libraries below, each under the licences that its makers declare. Their code is unchanged;
            some have gained an OSGi manifest, and EMF has lost its signatures. Maven Central has each library, and the sources
            that its makers publish, under the name of its artifact. LICENSE has the text of the Apache License 2.0.
            """;

    void write(List<Plugin> plugins, List<Plugin> classPath, Path file) throws IOException {
        StringBuilder text = new StringBuilder(PREFACE);
        section(text, "Used by Pan, Kitchen and Spoon", plugins.stream().filter(classPath::contains));
        section(
                text,
                "Used by Spoon, and not in the command-line archive",
                plugins.stream().filter(plugin -> !classPath.contains(plugin)));
        Files.writeString(file, text);
    }

    private void section(StringBuilder text, String title, Stream<Plugin> plugins) throws IOException {
        text.append("\n" + title + "\n" + "=".repeat(title.length()) + "\n");
        for (Plugin plugin : plugins.filter(each -> !each.isOurs()).toList()) {
            text.append("\n" + plugin.path() + "\n  Artifact: " + plugin.origin() + "\n");
            for (Xml licence : licences(plugin.origin())) {
                text.append("  Licence: " + (licence.text("name") + " " + licence.text("url")).strip() + "\n");
            }
            for (String name : legalTexts(plugin.file())) {
                text.append("  Text inside: " + name + "\n");
            }
        }
    }

    private List<Xml> licences(Coordinates artifact) throws IOException {
        Xml pom = Xml.read(artifact.pomIn(repository));
        List<Xml> declared = pom.all("/project/licenses/license");
        if (!declared.isEmpty()) {
            return declared;
        }
        List<Xml> parent = pom.all("/project/parent");
        if (parent.isEmpty()) {
            throw new IllegalStateException(artifact + " declares no licence.");
        }
        return licences(Coordinates.of(parent.getFirst()));
    }

    private static List<String> legalTexts(Path plugin) throws IOException {
        if (Files.isDirectory(plugin)) {
            return Stream.of(plugin.toFile().list())
                    .filter(LEGAL_TEXT.asMatchPredicate())
                    .sorted()
                    .toList();
        }
        try (ZipFile jar = new ZipFile(plugin.toFile())) {
            return jar.stream()
                    .map(ZipEntry::getName)
                    .filter(LEGAL_TEXT.asMatchPredicate())
                    .sorted()
                    .toList();
        }
    }
}
