package org.samovar.repository;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.file.FileSystems;
import org.samovar.core.file.Location;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.Variables;
import org.samovar.core.xml.SafeXml;
import org.samovar.engine.Repository;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The repositories that a {@code repositories.xml} defines. */
public final class Repositories {
    private static final String FILE_NAME = "repositories.xml";
    private static final String FILE_REPOSITORY = "KettleFileRepository";

    private final Path file;
    private final List<Definition> definitions = new ArrayList<>();

    /** One repository, with its tags. */
    public record Definition(Map<String, String> tags) {
        public String name() {
            return tags.getOrDefault("name", "");
        }

        public String description() {
            return tags.getOrDefault("description", "");
        }

        public String type() {
            return tags.getOrDefault("id", "KettleDatabaseRepository");
        }
    }

    /** A file that does not exist defines none. */
    public Repositories(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                SafeXml.parser(false).parse(in, new Reader());
            } catch (SAXException e) {
                throw new IOException(SafeXml.describe(file, e), e);
            }
        }
    }

    /** As in Kettle, a file in the working folder hides that in {@code .kettle}. */
    public static Repositories ofUser() throws IOException {
        Path local = Path.of(FILE_NAME).toAbsolutePath();
        return new Repositories(
                Files.exists(local) ? local : KettleHome.folder().resolve(FILE_NAME));
    }

    public List<Definition> definitions() {
        return List.copyOf(definitions);
    }

    public Repository open(String name, Variables variables) throws IOException {
        Definition definition = definitions.stream()
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IOException(file + " defines no repository " + name + ". It has "
                        + definitions.stream().map(Definition::name).toList() + "."));
        if (!definition.type().equals(FILE_REPOSITORY)) {
            throw new IOException(
                    "The repository " + name + " is a " + definition.type() + ", which is not supported.");
        }
        try (FileSystems files = new FileSystems()) {
            Location root = files.resolve(variables.expand(definition.tags().getOrDefault("base_directory", "")));
            if (root.localPath().isEmpty() || !root.isFolder()) {
                throw new IOException(
                        "The folder of the repository " + name + ", " + root + ", is not a folder on this machine.");
            }
            return new FileRepository(definition.name(), root);
        }
    }

    private final class Reader extends DefaultHandler {
        private final StringBuilder text = new StringBuilder();
        private Map<String, String> tags = new HashMap<>();
        private int depth;

        @Override
        public void startElement(String namespace, String local, String tag, Attributes attributes) {
            text.setLength(0);
            if (++depth == 2) {
                tags = new HashMap<>();
            }
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
        }

        @Override
        public void endElement(String namespace, String local, String tag) {
            if (depth == 3) {
                tags.put(tag, text.toString().strip());
            } else if (depth == 2 && tag.equals("repository")) {
                definitions.add(new Definition(Map.copyOf(tags)));
            }
            depth--;
        }
    }
}
