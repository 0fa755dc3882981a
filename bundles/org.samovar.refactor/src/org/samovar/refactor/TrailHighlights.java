package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import java.util.List;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.samovar.engine.lineage.Trail;
import org.samovar.ide.Flows;
import org.samovar.model.Node;
import org.samovar.ui.Tint;
import org.samovar.ui.diagram.Highlight;

/** How a field's trail shows on the canvas. A mapping stands for the steps inside it. */
record TrailHighlights(Trail trail) implements Function<EObject, Highlight> {
    private static final int MOST_NAMES = 2;

    @Override
    public Highlight apply(EObject part) {
        if (part instanceof Node node) {
            return ofStep(node.getName());
        }
        Trail.Side side = trail.hops()
                .get(List.of(Flows.from(part).getName(), Flows.to(part).getName()));
        return side == null ? Highlight.FADED : Highlight.of(tint(side), "");
    }

    private Highlight ofStep(String step) {
        List<Trail.Stop> stops = trail.stops().stream()
                .filter(stop -> stop.path().getFirst().equals(step))
                .toList();
        if (stops.isEmpty()) {
            return Highlight.FADED;
        }
        List<String> names = stops.stream()
                .filter(stop -> stop.path().size() == 1)
                .map(Trail.Stop::field)
                .distinct()
                .toList();
        String caption = names.size() > MOST_NAMES
                ? message("lineage.caption.more", names.getFirst(), names.size() - 1)
                : String.join(", ", names);
        return stops.stream().allMatch(stop -> stop.doubt() == Trail.Doubt.NONE)
                ? Highlight.of(tint(stops.getFirst().side()), caption)
                : Highlight.of(Tint.WARNING, message("lineage.caption.doubt", caption));
    }

    private static Tint tint(Trail.Side side) {
        return switch (side) {
            case BEFORE -> Tint.ACCENT;
            case HERE -> Tint.KEYWORD;
            case AFTER -> Tint.GOOD;
        };
    }
}
