package org.samovar.engine.inject;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.SizeOf;

/** A setting, with the nested records and lists that lead to it from a step's settings. */
public record Place(List<Setting> chain) {
    /** By XML path. A record that contains its own type, as a condition does, is a place too, and takes XML. */
    static Map<String, Place> allOf(Declaration declaration) {
        Map<String, Place> places = new LinkedHashMap<>();
        collect(declaration, List.of(), places);
        return places;
    }

    private static void collect(Declaration declaration, List<Setting> above, Map<String, Place> places) {
        for (Setting setting : declaration.settings()) {
            Place place =
                    new Place(Stream.concat(above.stream(), Stream.of(setting)).toList());
            Declaration nested = setting.nested();
            if (nested == null && setting.annotation(SizeOf.class).isEmpty()
                    || nested != null
                            && !setting.feature().isMany()
                            && nested.settings().stream().anyMatch(inner -> inner.nested() == nested)) {
                places.putIfAbsent(place.path(), place);
            }
            if (nested != null && above.stream().noneMatch(outer -> outer.nested() == nested)) {
                collect(nested, place.chain, places);
            }
        }
    }

    public String path() {
        return chain.stream()
                .map(setting -> setting.paths()[0])
                .filter(tag -> !tag.equals("."))
                .collect(Collectors.joining("/"));
    }

    public Setting setting() {
        return chain.getLast();
    }

    /** The outermost list on the way, whose items the rows fill. */
    Optional<Place> list() {
        return IntStream.range(0, chain.size())
                .filter(depth -> chain.get(depth).feature().isMany())
                .mapToObj(depth -> new Place(chain.subList(0, depth + 1)))
                .findFirst();
    }

    /** The items of a place that {@link #list} gave. */
    List<Object> items(EObject settings) {
        return itemsIn(owner(settings, 0), setting());
    }

    /** Lists of texts that stand side by side, such as file names and their masks, are columns of one table. */
    int rows(EObject settings) {
        EObject owner = owner(settings, 0);
        return setting().nested() != null
                ? items(settings).size()
                : Declaration.of(owner.eClass()).settings().stream()
                        .filter(beside -> beside.feature().isMany() && beside.nested() == null)
                        .mapToInt(beside -> itemsIn(owner, beside).size())
                        .max()
                        .orElseThrow();
    }

    /**
     * Sets a text or a record. Lists grow as far as needed.
     *
     * @param row the position in the outermost list, if there is one
     * @param column the position in a list of texts inside that one
     */
    void set(EObject settings, int row, int column, Object value) {
        EObject owner = owner(settings, row);
        if (setting().feature().isMany()) {
            int position = list().orElseThrow().equals(this) ? row : column;
            grown(owner, setting(), position).set(position, value);
        } else {
            owner.eSet(setting().feature(), value);
        }
    }

    /** The record that has the setting. What is missing on the way is made. */
    EObject owner(EObject settings, int row) {
        EObject owner = settings;
        int position = row;
        for (Setting setting : chain.subList(0, chain.size() - 1)) {
            if (setting.feature().isMany()) {
                owner = (EObject) grown(owner, setting, position).get(position);
                position = 0;
            } else {
                if (owner.eGet(setting.feature()) == null) {
                    owner.eSet(setting.feature(), setting.nested().createBlank());
                }
                owner = (EObject) owner.eGet(setting.feature());
            }
        }
        return owner;
    }

    private static List<Object> grown(EObject owner, Setting list, int position) {
        List<Object> items = itemsIn(owner, list);
        while (items.size() <= position) {
            items.add(list.nested() == null ? "" : list.nested().createBlank());
        }
        return items;
    }

    @SuppressWarnings("unchecked")
    private static List<Object> itemsIn(EObject owner, Setting list) {
        return (List<Object>) owner.eGet(list.feature());
    }
}
