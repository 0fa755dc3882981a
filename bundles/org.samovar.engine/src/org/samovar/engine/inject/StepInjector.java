package org.samovar.engine.inject;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.core.xml.XmlCheck;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Settings;
import org.samovar.model.xml.KettleDocument;

/** Applies the injections of one step: first the rows, which decide the sizes of lists, then constants, then grids. */
final class StepInjector {
    private final KettleDocument document;
    private final Step step;
    private final EObject settings;
    private final InjectionKeys keys;
    private final List<Target> targets = new ArrayList<>();

    /** One of the places of an injection's key. */
    private record Target(Injection injection, Key key, int position) {
        Place place() {
            return key.places().get(position);
        }
    }

    StepInjector(KettleDocument document, Step step) {
        if (step.getSettings() == null) {
            throw new SamovarException(
                    "The template's step '" + step.getName() + "' has the unknown type " + step.getType() + ".");
        }
        this.document = document;
        this.step = step;
        settings = step.getSettings();
        keys = InjectionKeys.of(Declaration.of(settings.eClass()));
    }

    void add(Injection injection) {
        Key key = keys.find(injection.key())
                .orElseThrow(() -> new SamovarException(
                        "The template's step '" + step.getName() + "' (" + step.getType() + ") has no key "
                                + injection.key() + ". " + Nearest.hint(injection.key(), keys.names())));
        for (int position = 0; position < key.places().size(); position++) {
            targets.add(new Target(injection, key, position));
        }
    }

    void apply() {
        Set<Place> fedByRows = new HashSet<>();
        for (Target target : targets) {
            target.place().list().filter(_ -> !target.injection.isConstant()).ifPresent(list -> {
                fedByRows.add(list);
                if (keys.replacesLists() && !target.injection.values().isEmpty()) {
                    list.items(settings).clear();
                }
            });
        }
        Map<Boolean, List<Target>> byGrid = targets.stream()
                .collect(Collectors.partitioningBy(
                        target -> keys.widthOf(target.place()).isPresent()));
        byGrid.get(false).stream()
                .filter(target -> !target.injection.isConstant())
                .forEach(this::setRows);
        byGrid.get(false).stream()
                .filter(target -> target.injection.isConstant())
                .forEach(target -> setAll(target, fedByRows));
        byGrid.get(true).forEach(this::fillGrid);
        Settings.updateSizes(settings);
    }

    /** A setting outside any list takes the first row. */
    private void setRows(Target target) {
        int rows = target.injection.values().size();
        for (int row = 0; row < (target.place().list().isPresent() ? rows : Math.min(1, rows)); row++) {
            set(target, row, row);
        }
    }

    /** A list that is left empty by its rows stays so; any other gets a first item. */
    private void setAll(Target target, Set<Place> fedByRows) {
        int rows = target.place()
                .list()
                .map(list -> Math.max(list.rows(settings), fedByRows.contains(list) ? 0 : 1))
                .orElse(1);
        for (int row = 0; row < rows && target.injection.values().get(0).held() != null; row++) {
            set(target, 0, row);
        }
    }

    private void set(Target target, int index, int row) {
        Place place = target.place();
        int size = place.list().map(list -> list.items(settings).size()).orElse(1);
        if (!Spellings.isEmpty(
                target.key, place.setting(), target.injection.values().get(index))) {
            place.set(settings, row, 0, converted(target, index));
            keys.ofNewItems().forEach((initial, text) -> {
                for (int added = size; added <= row && initial.list().equals(place.list()); added++) {
                    if (added < row || !initial.equals(place)) {
                        initial.set(settings, added, 0, text);
                    }
                }
            });
        } else if (keys.isClearedByNull(target.key)
                && row < size
                && place.setting().nested() == null) {
            place.set(settings, row, 0, Spellings.blank(place.setting()));
        }
    }

    private void fillGrid(Target target) {
        int width = keys.widthOf(target.place()).orElseThrow().items(settings).size();
        List<Injection.Value> values = target.injection.values();
        if (!values.isEmpty() && (width == 0 || values.size() % width != 0)) {
            throw failure(
                    target,
                    "",
                    "There are " + values.size() + " values, which do not fill whole lines of " + width + " fields.");
        }
        for (int i = 0; i < values.size(); i++) {
            target.place().set(settings, i / width, i % width, converted(target, i));
        }
    }

    private Object converted(Target target, int index) {
        Injection.Value value = target.injection.values().get(index);
        try {
            return target.place().setting().nested() == null
                    ? Spellings.text(target.key, target.position, value)
                    : parsed(target.place(), value.printed());
        } catch (SamovarException e) {
            throw failure(target, target.injection.isConstant() ? "" : "row " + (index + 1) + " of ", e.getMessage());
        }
    }

    /** Reads a record from its XML, as part of a step that has nothing else. */
    private Object parsed(Place place, String xml) {
        List<String> tags = List.of(place.path().split("/"));
        String top = tags.getLast();
        String element = xml.strip().replaceFirst("^<\\?xml[^>]*\\?>\\s*", "");
        if (!Pattern.compile("<" + Pattern.quote(top) + "[\\s/>]")
                        .matcher(element)
                        .lookingAt()
                || !new XmlCheck().accepts(element)) {
            throw new SamovarException("It must be well-formed XML: one element <" + top + ">.");
        }
        for (int depth = tags.size() - 2; depth >= 0; depth--) {
            element = "<" + tags.get(depth) + ">" + element + "</" + tags.get(depth) + ">";
        }
        Transformation fragment = (Transformation) document.readFragment(
                "<transformation><step><type>" + step.getType() + "</type>" + element + "</step></transformation>");
        return place.owner(fragment.getSteps().get(0).getSettings(), 0)
                .eGet(place.setting().feature());
    }

    private SamovarException failure(Target target, String row, String reason) {
        return new SamovarException("Cannot inject " + row + target.injection.origin() + " as " + target.injection.key()
                + " into the step '" + step.getName() + "': " + reason);
    }
}
