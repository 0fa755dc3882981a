package org.samovar.cli.datatest;

import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Hop;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** A transformation's steps and the hops that carry rows. */
record Graph(Transformation model) {
    Step step(String name) {
        return model.getSteps().stream()
                .filter(step -> step.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new SamovarException("The transformation has no step '" + name + "'. "
                        + Nearest.hint(
                                name,
                                model.getSteps().stream().map(Step::getName).toList())));
    }

    List<Hop> hops() {
        return model.getHops().stream()
                .filter(hop -> hop.isEnabled() && hop.getFrom() != null && hop.getTo() != null)
                .toList();
    }

    List<Hop> hopsTo(Step step) {
        return hops().stream().filter(hop -> hop.getTo() == step).toList();
    }

    List<Hop> hopsFrom(Step step) {
        return hops().stream().filter(hop -> hop.getFrom() == step).toList();
    }

    /** The hops of a place that is not a step's whole output. There is at least one. */
    List<Hop> hopsAt(Place place) {
        Step from = place.from() == null ? null : step(place.from());
        List<Hop> hops = hopsTo(step(place.to())).stream()
                .filter(hop -> from == null || hop.getFrom() == from)
                .toList();
        if (hops.isEmpty()) {
            throw new SamovarException("No enabled hop leads " + (from == null ? "" : "from '" + place.from() + "' ")
                    + "to '" + place.to() + "'.");
        }
        return hops;
    }

    static Place placeOf(Hop hop) {
        return new Place(hop.getFrom().getName(), hop.getTo().getName());
    }

    /** Present if the hop carries rejected rows. */
    Optional<ErrorHandling> errorsOn(Hop hop) {
        return model.getErrorHandlings().stream()
                .filter(handling -> handling.isEnabled()
                        && handling.getSource() == hop.getFrom()
                        && handling.getTarget() == hop.getTo())
                .findFirst();
    }

    /** The steps that a step's settings name in that role. */
    List<Step> named(Step step, Refers.To role) {
        List<String> names = step.getSettings() == null ? List.of() : Settings.references(step.getSettings(), role);
        return model.getSteps().stream()
                .filter(other -> names.stream().anyMatch(other.getName()::equalsIgnoreCase))
                .toList();
    }

    /** Whether it sends some rows one way and others another, by its settings or as errors. */
    boolean routes(Step step) {
        return !named(step, Refers.To.TARGET_STEP).isEmpty()
                || hopsFrom(step).stream().anyMatch(hop -> errorsOn(hop).isPresent());
    }
}
