package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Hop;
import org.samovar.model.ModelFactory;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;

/**
 * Puts a new step into the hops that lead from some steps to another.
 *
 * @param rows for each item of the new step's list, its texts by the names of the settings
 */
public record Insertion(
        String step,
        List<String> sources,
        String target,
        Kind kind,
        List<Map<String, String>> rows,
        DeclarationCache declarations)
        implements Edit {
    private static final int ROOMY_HOP = 200;
    private static final int ASIDE = 128;
    private static final int STEP_ROOM = 64;

    /** The steps that can be put in. */
    public enum Kind {
        SORT("SortRows", "keys"),
        RENAME("SelectValues", "changes");

        private final String type;
        private final String list;

        Kind(String type, String list) {
            this.type = type;
            this.list = list;
        }
    }

    static String unusedName(Transformation model, String wanted) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        model.getSteps().forEach(step -> taken.add(step.getName()));
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    /** Both halves keep the hop's place in the file, on which the dealing and uniting of rows depend. */
    @Override
    public void applyTo(Transformation model) {
        List<Hop> hops = model.getHops().stream()
                .filter(hop -> hop.isEnabled() && hop.getFrom() != null && hop.getTo() != null)
                .filter(hop -> hop.getTo().getName().equals(target)
                        && sources.contains(hop.getFrom().getName()))
                .toList();
        Step to = hops.getFirst().getTo();
        Step added = create(hops.getFirst().getFrom(), to);
        model.getSteps().add(added);
        Hop onward = ModelFactory.eINSTANCE.createHop();
        onward.setFrom(added);
        onward.setTo(to);
        model.getHops().add(model.getHops().indexOf(hops.getFirst()) + 1, onward);
        for (Hop hop : hops) {
            hop.setTo(added);
            repoint(hop.getFrom().getSettings(), Refers.To.TARGET_STEP, target);
            repoint(to.getSettings(), Refers.To.INFO_STEP, hop.getFrom().getName());
            model.getErrorHandlings().stream()
                    .filter(errors -> errors.getSource() == hop.getFrom() && errors.getTarget() == to)
                    .forEach(errors -> errors.setTarget(added));
        }
    }

    private Step create(Step from, Step to) {
        Step added = ModelFactory.eINSTANCE.createStep();
        added.setName(step);
        added.setType(kind.type);
        added.setDrawn(true);
        place(added, from, to);
        if (kind == Kind.RENAME) {
            // Between as many copies, each keeps its own rows.
            added.setCopies(from.getCopies());
        }
        Declaration declaration =
                declarations.declaration(declarations.step(kind.type).orElseThrow());
        Setting list = declaration.setting(kind.list);
        List<EObject> items = new ArrayList<>();
        for (Map<String, String> row : rows) {
            items.add(list.nested().create());
            row.forEach((setting, text) -> Place.of(items.getLast(), setting).set(text));
        }
        added.setSettings(declaration.create());
        added.getSettings().eSet(list.feature(), items);
        return added;
    }

    /** On the hop if there is room, and otherwise beside it. */
    private static void place(Step added, Step from, Step to) {
        int across = Math.abs(to.getX() - from.getX());
        int down = Math.abs(to.getY() - from.getY());
        List<Step> others = ((Transformation) to.eContainer()).getSteps();
        int aside = Math.hypot(across, down) < ROOMY_HOP ? ASIDE : 0;
        do {
            added.setX((from.getX() + to.getX()) / 2 + (across < down ? aside : 0));
            added.setY((from.getY() + to.getY()) / 2 + (across < down ? 0 : aside));
            aside += STEP_ROOM;
        } while (others.stream()
                .anyMatch(other -> Math.hypot(other.getX() - added.getX(), other.getY() - added.getY()) < STEP_ROOM));
    }

    private void repoint(EObject settings, Refers.To role, String name) {
        if (settings == null) {
            return;
        }
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            if (setting.refersTo(role)) {
                Place.all(settings, setting).stream()
                        .filter(place -> place.text().equalsIgnoreCase(name))
                        .forEach(place -> place.set(step));
            }
        }
        settings.eContents().forEach(nested -> repoint(nested, role, name));
    }
}
