package org.samovar.engine.inject;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A name under which settings of a step are injected.
 *
 * @param places none if the key has no effect here
 * @param words what a value may be besides the setting's own spellings, with the text that it gives to each place
 */
public record Key(String name, List<Place> places, Map<String, List<String>> words) {
    static Key of(String name, List<Place> places) {
        return new Key(name, places, new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
    }
}
