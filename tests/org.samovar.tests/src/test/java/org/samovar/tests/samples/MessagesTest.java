package org.samovar.tests.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.model.settings.Phrase;

/** The sources of Spoon's bundles and their message files agree. */
class MessagesTest {
    private static final Pattern KEY = Pattern.compile("(?:\\bmessage\\(\\s*\"|=\"%)([^\"]+)\"");
    private static final Pattern SENTENCE = Pattern.compile("\"((?!Samovar )[A-Z][a-z]* [a-z][^\"]*)\"");
    private static final Pattern CAPTION =
            Pattern.compile("\\b(?:name|label|description)=\"((?!Samovar\")[A-Z][^\"]*)\"");

    @ParameterizedTest
    @ValueSource(strings = {"ide", "ui", "refactor", "search", "review", "rcp"})
    void noKeyIsMissingOrUnused(String bundle) throws IOException {
        Set<String> used = find(bundle, KEY);
        Set<String> defined = english(bundle).stringPropertyNames();
        assertEquals(
                List.of(), used.stream().filter(key -> !defined.contains(key)).toList(), "Missing");
        assertEquals(
                List.of(), defined.stream().filter(key -> !used.contains(key)).toList(), "Unused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ide", "ui", "refactor", "search", "review", "rcp"})
    void noSentenceOrCaptionIsLeftInTheSources(String bundle) throws IOException {
        assertEquals(Set.of(), find(bundle, SENTENCE));
        assertEquals(Set.of(), find(bundle, CAPTION));
    }

    private static Path folder(String bundle) {
        return Path.of("../../bundles/org.samovar." + bundle);
    }

    private static Properties english(String bundle) throws IOException {
        Properties texts = new Properties();
        texts.load(Reader.of(Files.readString(folder(bundle).resolve(Phrase.MESSAGES + ".properties"))));
        return texts;
    }

    private static Set<String> find(String bundle, Pattern pattern) throws IOException {
        List<Path> sources = new ArrayList<>(List.of(folder(bundle).resolve("plugin.xml")));
        try (Stream<Path> files = Files.walk(folder(bundle).resolve("src"))) {
            files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
        }
        Set<String> found = new TreeSet<>();
        for (Path source : sources) {
            String code = Files.readString(source).replaceAll("(?m)^\\s*(/\\*|\\*|//).*", "");
            pattern.matcher(code).results().forEach(match -> found.add(match.group(1)));
        }
        return found;
    }
}
