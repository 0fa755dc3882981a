package org.samovar.engine.lineage;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.engine.lineage.Rename.Concern;
import org.samovar.engine.lineage.StepTrace.Use;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.SeeksNames;
import org.samovar.model.ErrorHandling;

/** Tells where a step depends on a field's name in a way that no edit of a setting makes good. */
record Concerns(Rename.Request request) {
    /** Whether the step must go on seeing the old name. */
    boolean binds(Concern concern) {
        return switch (concern) {
            case MAPPING, VARIABLE, FIXED -> true;
            case NAMED_IN_CODE, WRITTEN, SOUGHT, ERROR_FIELDS -> request.shields();
            case SCRIPT, SQL, HEADER, ERROR_TEXTS, UNKNOWN_STEP, UNBOUND, DISABLED_HOP -> false;
        };
    }

    /** Whether the name cannot change at this spot, for a reason within its step. */
    boolean isBound(Spot spot) {
        return around(spot).stream().anyMatch(this::binds);
    }

    /** Those of the field within the spot's step. */
    Set<Concern> around(Spot spot) {
        Set<Concern> concerns = EnumSet.noneOf(Concern.class);
        for (Spot start : spot.reach(each -> each.namesakes)) {
            if (start.source != null) {
                addArriving(start, concerns);
            } else if (start.naming != null || start.namesakes.isEmpty()) {
                addMade(start, concerns);
            }
        }
        StepTrace step = spot.step;
        if (step.bound.step().getSettings() == null) {
            concerns.add(Concern.UNKNOWN_STEP);
        } else if (step.bound.state() == BoundStep.State.FAILED) {
            concerns.add(Concern.UNBOUND);
        }
        if (step.mentions(Role.SQL).anyMatch(sql -> sql.hasWord(spot.name) || concerns.contains(Concern.FIXED))) {
            concerns.add(Concern.SQL);
        }
        return concerns;
    }

    private void addArriving(Spot arrival, Set<Concern> concerns) {
        StepTrace step = arrival.step;
        addUses(arrival, concerns);
        if (step.writesName(arrival.name)) {
            concerns.add(Concern.WRITTEN);
        }
        if (!step.children.isEmpty() && isNeededInside(arrival)) {
            concerns.add(Concern.MAPPING);
        }
        if (!concerns.contains(Concern.NAMED_IN_CODE)
                && step.mentions(Role.CODE).anyMatch(code -> !code.isExpression())) {
            concerns.add(Concern.SCRIPT);
        }
    }

    private void addMade(Spot made, Set<Concern> concerns) {
        StepTrace step = made.step;
        if (made.naming == null) {
            concerns.add(step.children.isEmpty() ? Concern.FIXED : Concern.MAPPING);
        } else if (made.naming.holdsVariable()) {
            concerns.add(Concern.VARIABLE);
        } else if (step.bound.logic() instanceof Embedding.Entrance) {
            concerns.add(Concern.WRITTEN);
        }
        if (step.bound.logic() instanceof SeeksNames seeker && seeker.seeksHeader()) {
            concerns.add(Concern.HEADER);
        }
        addUses(made, concerns);
    }

    private void addUses(Spot start, Set<Concern> concerns) {
        StepTrace step = start.step;
        Set<Spot> spots = start.reach(each -> each.heirs);
        List<Use> uses = step.usesOf(spots).toList();
        if (uses.stream().anyMatch(Use::isCode)
                || step.mentions(Role.CODE).anyMatch(code -> code.hasWord(request.name()))) {
            concerns.add(Concern.NAMED_IN_CODE);
        }
        if (uses.stream().anyMatch(use -> !use.isCode() && use.mention().holdsVariable())
                || spots.stream().anyMatch(spot -> spot.naming != null && spot.naming.holdsVariable())) {
            concerns.add(Concern.VARIABLE);
        }
        if (step.bound.logic() instanceof SeeksNames seeker && seeker.seeks(start.name)) {
            concerns.add(Concern.SOUGHT);
        }
        ErrorHandling errors = step.bound.errors();
        if (errors != null && (!uses.isEmpty() || step.made.contains(start))) {
            if (!errors.getFieldsField().isEmpty()) {
                concerns.add(Concern.ERROR_FIELDS);
            } else if (!errors.getDescriptionsField().isEmpty()) {
                concerns.add(Concern.ERROR_TEXTS);
            }
        }
    }

    /** A field that the mapping renames on the way in has its own name inside, unless that is given back first. */
    private static boolean isNeededInside(Spot arrival) {
        StepTrace mapping = arrival.step;
        if (mapping.mentions(Role.INNER).anyMatch(inner -> arrival.isCalled(inner.name()))) {
            return true;
        }
        return mapping.usesOf(Set.of(arrival)).findAny().isEmpty()
                && arrival
                        .reach(spot -> spot.followers, spot -> spot.step.caller != null && spot.isCalled(arrival.name))
                        .stream()
                        .filter(spot -> spot != arrival)
                        .anyMatch(
                                spot -> spot.step.usesOf(Set.of(spot)).findAny().isPresent()
                                        || spot.step.writesName(spot.name));
    }
}
