package org.samovar.engine.lineage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.samovar.core.value.Format;
import org.samovar.engine.lineage.Rename.Concern;
import org.samovar.engine.lineage.Rename.Notice;
import org.samovar.engine.lineage.Rename.Obstacle;
import org.samovar.engine.lineage.StepTrace.Use;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.IfBlank;

/**
 * Works out a rename by making it in a copy. It changes the name where that is given, and then binds the steps again and
 * again, pointing each setting at the position that it meant before. So it also follows names that change as a side
 * effect, as when a suffix falls away.
 */
final class Renamer {
    private static final int PASSES_PER_STEP = 5;

    private final Lineage original;
    private final Rename.Request request;
    private final DeclarationCache declarations;
    private final Concerns concerns;
    private final Map<Place, Edit.Text> texts = new LinkedHashMap<>();
    private final List<Insertion> insertions = new ArrayList<>();
    private final Set<Notice> notices = new LinkedHashSet<>();
    private final Set<Spot> restored = new HashSet<>();
    private final Set<Use> patchedCode = new HashSet<>();

    Renamer(Lineage original, Rename.Request request, DeclarationCache declarations) {
        this.original = original;
        this.request = request;
        this.declarations = declarations;
        concerns = new Concerns(request);
    }

    Rename plan() throws IOException {
        Optional<Spot> chosen = original.spot(request.step(), request.field());
        if (chosen.isEmpty() || request.name().isBlank() || request.name().equals(chosen.get().name)) {
            return Rename.refused(chosen.isEmpty() ? Obstacle.NO_SUCH_FIELD : Obstacle.NO_NEW_NAME, request.step());
        }
        Extent extent = new Extent(chosen.get(), concerns);
        if (extent.spots.isEmpty()) {
            return Rename.refused(Obstacle.NOWHERE, request.step());
        }
        Optional<Spot> clash = extent.clashWith(request.name());
        if (clash.isPresent()) {
            return Rename.refused(Obstacle.NAME_TAKEN, clash.get().step.name());
        }
        begin(extent);
        Lineage now = original.again();
        for (int pass = 0; pass < PASSES_PER_STEP * original.traces().size() && follow(now); pass++) {
            now = original.again();
        }
        for (StepTrace step : original.traces()) {
            if (!isAlike(step, now.traceOf(step.name()).orElseThrow(), extent)) {
                return Rename.refused(Obstacle.OTHER_RESULT, step.name());
            }
        }
        List<String> order = now.steps();
        return new Rename(
                Stream.<Edit>concat(
                                texts.values().stream()
                                        .sorted(Comparator.comparing(edit -> order.indexOf(edit.step()))),
                                insertions.stream())
                        .toList(),
                notices.stream()
                        .sorted(Comparator.comparing(notice -> order.indexOf(notice.step())))
                        .toList(),
                Optional.empty());
    }

    private void begin(Extent extent) {
        for (Spot spot : extent.spots) {
            if (spot.naming != null && (!spot.naming.place().text().isEmpty() || extent.beginsAt(spot))) {
                note(spot, false);
                set(spot.step, spot.naming, request.name());
            } else if (spot.source != null && extent.beginsAt(spot)) {
                note(spot.namesakes.getFirst(), true);
                insert(spot.source, spot.step, List.of(renaming(spot, spot.name, request.name())));
            }
            original.model().getHops().stream()
                    .filter(hop -> !hop.isEnabled()
                            && hop.getFrom() == spot.step.bound.step()
                            && hop.getTo() != null
                            && spot.row == spot.step.output)
                    .forEach(hop -> notices.add(new Notice(hop.getTo().getName(), Concern.DISABLED_HOP, false)));
        }
    }

    /** Edits the steps whose inputs are settled, and tells whether there were any. */
    private boolean follow(Lineage now) {
        Set<String> unsettled = new HashSet<>();
        for (StepTrace step : now.traces()) {
            if (step.arrivals.keySet().stream().anyMatch(unsettled::contains)
                    || original.traceOf(step.name())
                            .filter(old -> shield(old, step) || repoint(old, step))
                            .isPresent()) {
                unsettled.add(step.name());
            }
        }
        return !unsettled.isEmpty();
    }

    private boolean shield(StepTrace old, StepTrace step) {
        int before = insertions.size();
        for (List<Spot> row : old.arrivals.values()) {
            List<Spot> changed =
                    row.stream().filter(spot -> newName(spot, step).isPresent()).toList();
            boolean shields = changed.stream().anyMatch(concerns::isBound);
            changed.stream().filter(spot -> !shields || concerns.isBound(spot)).forEach(spot -> note(spot, shields));
            if (shields && restored.add(row.getFirst())) {
                // From the last on, so that a name is free by the time it is given back.
                insert(
                        step.spots.get(row.getFirst().key).source,
                        old,
                        changed.reversed().stream()
                                .map(spot -> renaming(spot, step.spots.get(spot.key).name, spot.name))
                                .toList());
            }
        }
        return insertions.size() > before;
    }

    private boolean repoint(StepTrace old, StepTrace step) {
        boolean edited = false;
        for (Use use : old.uses) {
            if (use.isCode()) {
                edited |= patch(use, step);
            } else if (!use.mention().holdsVariable()) {
                Optional<String> name = use.spots().stream().findFirst().flatMap(spot -> newName(spot, step));
                edited |= name.isPresent() && set(old, use.mention(), name.get());
            }
        }
        return edited;
    }

    /** Code is the user's to edit. The copy gets a rough edit, without which the steps after it could not be followed. */
    private boolean patch(Use use, StepTrace step) {
        List<Spot> changed = use.spots().stream()
                .filter(spot -> newName(spot, step).isPresent())
                .toList();
        if (changed.isEmpty() || !patchedCode.add(use)) {
            return false;
        }
        Place place = use.mention().place();
        changed.forEach(spot -> place.set(Mention.word(spot.name)
                .matcher(place.text())
                .replaceAll(Matcher.quoteReplacement(step.spots.get(spot.key).name))));
        return true;
    }

    private static Optional<String> newName(Spot old, StepTrace step) {
        return Optional.ofNullable(step.spots.get(old.key))
                .map(spot -> spot.name)
                .filter(name -> !name.equals(old.name));
    }

    /** A blank setting that has stood for the old name gets that written out. */
    private boolean set(StepTrace step, Mention mention, String name) {
        Place place = mention.place();
        if (mention.textWith(name).equals(place.text())) {
            return false;
        }
        write(step, place, mention.textWith(name));
        place.setting().stream()
                .flatMap(_ -> Declaration.of(place.owner().eClass()).settings().stream())
                .filter(other -> other.annotation(IfBlank.class)
                        .filter(standIn ->
                                standIn.value().equals(place.feature().getName()))
                        .isPresent())
                .map(other -> new Place(place.owner(), other.feature(), 0))
                .filter(other -> other.text().isEmpty())
                .forEach(other -> write(step, other, mention.name()));
        return true;
    }

    private void write(StepTrace step, Place place, String text) {
        String before = texts.containsKey(place) ? texts.get(place).before() : place.text();
        place.set(text);
        texts.put(place, Edit.Text.of(step.name(), place, before));
    }

    /** Select values always sets these parts of the format, so it is given those that the field has. */
    private static Map<String, String> renaming(Spot spot, String from, String to) {
        Format format = spot.field.format();
        return Map.ofEntries(
                Map.entry("name", from),
                Map.entry("rename", to),
                Map.entry("lenientDates", String.valueOf(format.dates().lenient())),
                Map.entry("dateLocale", format.dates().locale()),
                Map.entry("dateZone", format.dates().zone()),
                Map.entry("lenientNumbers", String.valueOf(format.lenientNumbers())));
    }

    private void insert(String source, StepTrace target, List<Map<String, String>> rows) {
        Map<String, String> first = rows.getLast();
        String name = Insertion.unusedName(original.model(), first.get("name") + " as " + first.get("rename"));
        insertions.add(new Insertion(name, List.of(source), target.name(), Insertion.Kind.RENAME, rows, declarations));
        insertions.getLast().applyTo(original.model());
    }

    private void note(Spot spot, boolean shielded) {
        Set<Concern> found = concerns.around(spot);
        if (found.contains(Concern.SQL)) {
            found.remove(Concern.FIXED);
        }
        found.stream()
                .filter(concern -> !shielded || concerns.binds(concern) || concern == Concern.SQL)
                .forEach(concern -> notices.add(new Notice(spot.step.name(), concern, shielded)));
    }

    /** Whether the step has the new name where it should, and is otherwise wired as before. */
    private boolean isAlike(StepTrace old, StepTrace step, Extent extent) {
        return wiring(old).equals(wiring(step))
                && old.leaving().stream()
                        .filter(extent.spots::contains)
                        .map(spot -> step.spots.get(spot.key))
                        .allMatch(spot -> spot.isCalled(request.name()) || spot.isNumbered(request.name()));
    }

    private static List<Object> wiring(StepTrace step) {
        List<Object> wiring = new ArrayList<>(List.of(step.bound.state()));
        for (Spot spot : step.leaving()) {
            wiring.add(List.of(spot.key, spot.field.parsed().withName(""), keys(spot.reach(each -> each.copied))));
        }
        step.uses.stream()
                .filter(use -> !use.isCode() && use.mention().active())
                .forEach(use -> wiring.add(keys(use.spots())));
        step.children.forEach(child -> wiring.add(wiring(child)));
        return wiring;
    }

    private static List<String> keys(Collection<Spot> spots) {
        return spots.stream().map(spot -> spot.key).toList();
    }
}
