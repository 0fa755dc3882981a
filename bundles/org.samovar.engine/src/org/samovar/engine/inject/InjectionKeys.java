package org.samovar.engine.inject;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.model.settings.Declaration;

/**
 * The keys of a type of step: the XML path of each setting, and Kettle's names, which a resource {@code Class.injection}
 * beside the step's class lists. {@code docs/injection.md} describes its lines.
 */
public final class InjectionKeys {
    private static final String EVERY_KEY = "*";

    private final Map<String, Place> places;
    private final Map<String, Key> named = new LinkedHashMap<>();
    private final Map<Place, String> ofNewItems = new LinkedHashMap<>();
    private final Map<String, Place> widths = new HashMap<>();
    private final Set<String> clearedByNull = new HashSet<>();
    private boolean replacesLists;

    private InjectionKeys(Declaration declaration) {
        places = Place.allOf(declaration);
    }

    public static InjectionKeys of(Declaration declaration) {
        InjectionKeys keys = new InjectionKeys(declaration);
        String resource = declaration.type().getSimpleName() + ".injection";
        try (InputStream in = declaration.type().getResourceAsStream(resource)) {
            String text = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            text.lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(keys::read);
        } catch (IOException | IllegalArgumentException e) {
            throw new SamovarException("Cannot read " + resource + ": " + e.getMessage(), e);
        }
        return keys;
    }

    private void read(String line) {
        String left = before(line, '=');
        String right = after(line, '=');
        String first = before(right, ' ');
        String rest = after(right, ' ');
        switch (left) {
            case "@replace" -> replacesLists = true;
            case "@clear" -> clearedByNull.addAll(List.of(right.split(" ")));
            case "@new" -> ofNewItems.put(known(places, first), rest);
            case "@width" -> widths.put(known(named, first).places().get(0).path(), known(lists(), rest));
            default -> {
                if (left.contains(":")) {
                    for (String key : before(left, ':').split(",")) {
                        addWords(known(named, key), after(left, ':'), List.of(right.split("\\|")));
                    }
                } else {
                    named.put(
                            left,
                            Key.of(
                                    left,
                                    Stream.of(right.split(" "))
                                            .filter(path -> !path.isEmpty())
                                            .map(path -> known(places, path))
                                            .toList()));
                }
            }
        }
    }

    private static void addWords(Key key, String words, List<String> texts) {
        if (words.equals("#")) {
            for (int number = 0; number < texts.size(); number++) {
                key.words().put(Integer.toString(number), List.of(texts.get(number)));
            }
        } else {
            Stream.of(words.split("\\|")).forEach(word -> key.words().put(word.translateEscapes(), texts));
        }
    }

    private static String before(String text, char mark) {
        return text.indexOf(mark) < 0 ? text : text.substring(0, text.indexOf(mark));
    }

    private static String after(String text, char mark) {
        return text.indexOf(mark) < 0 ? "" : text.substring(text.indexOf(mark) + 1);
    }

    private Map<String, Place> lists() {
        Map<String, Place> lists = new HashMap<>();
        places.values().forEach(place -> place.list().ifPresent(list -> lists.put(list.path(), list)));
        return lists;
    }

    private static <T> T known(Map<String, T> all, String name) {
        if (!all.containsKey(name)) {
            throw new IllegalArgumentException(name + " is unknown. " + Nearest.hint(name, all.keySet()));
        }
        return all.get(name);
    }

    /** Kettle's keys, without the XML paths. */
    public Collection<Key> named() {
        return Collections.unmodifiableCollection(named.values());
    }

    /** Kettle's keys, then the XML paths. */
    public List<String> names() {
        return Stream.concat(named.keySet().stream(), places.keySet().stream()).toList();
    }

    /** One of Kettle's keys may follow its group and a dot, as it does where the mappings themselves were injected. */
    public Optional<Key> find(String name) {
        return Optional.ofNullable(named.get(name))
                .or(() -> Optional.ofNullable(places.get(name)).map(place -> Key.of(name, List.of(place))))
                .or(() -> Optional.ofNullable(named.get(after(name, '.'))));
    }

    /** Whether rows take the place of a list's items, rather than changing them. */
    boolean replacesLists() {
        return replacesLists;
    }

    /** Whether a null empties the setting, rather than leaving it. */
    boolean isClearedByNull(Key key) {
        return clearedByNull.contains(EVERY_KEY) || clearedByNull.contains(key.name());
    }

    /** The texts that an added item starts with, where they are not those of absent tags. */
    Map<Place, String> ofNewItems() {
        return ofNewItems;
    }

    /** For values that fill a grid line by line, the list whose size is the length of a line. */
    Optional<Place> widthOf(Place place) {
        return Optional.ofNullable(widths.get(place.path()));
    }
}
