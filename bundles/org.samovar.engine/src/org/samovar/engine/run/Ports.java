package org.samovar.engine.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.SetupException;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.StepContext;
import org.samovar.model.Step;
import org.samovar.model.settings.Declaration;

/** Which of a caller's hops meet which steps of an embedded transformation. */
public final class Ports {
    private final List<Way> ways = new ArrayList<>();

    /** A port, and the steps on both its sides. */
    public record Way(Step inner, List<String> outer, UnaryOperator<Schema> renaming) {}

    private Ports(List<Embedding.Port> declared, List<Step> ends, List<String> neighbours, String kind) {
        List<Embedding.Port> ports = declared.isEmpty() ? List.of(new Embedding.Port("", "", same -> same)) : declared;
        List<String> unnamed = new ArrayList<>(neighbours);
        ports.forEach(port -> unnamed.removeIf(port.outer()::equalsIgnoreCase));
        Embedding.Port main = ports.stream()
                .filter(port -> port.outer().isEmpty())
                .findFirst()
                .orElse(ports.size() == 1 ? ports.get(0) : null);
        if (main == null && !unnamed.isEmpty()) {
            throw new SetupException(
                    "No " + kind + " of the mapping is given for the hop of '" + unnamed.get(0) + "'.");
        }
        for (Embedding.Port port : ports) {
            List<String> outer = new ArrayList<>(port == main ? unnamed : List.of());
            neighbours.stream().filter(port.outer()::equalsIgnoreCase).forEach(outer::add);
            if (outer.isEmpty() && port != main && !port.outer().isEmpty() && kind.equals("input")) {
                throw StepContext.noHopFrom(port.outer());
            }
            if (!ends.isEmpty()) {
                ways.add(new Way(choose(port.inner(), ends, kind), outer, port.renaming()));
            } else if (!outer.isEmpty() && kind.equals("input")) {
                throw new SetupException("Rows come from '" + outer.get(0) + "', but the mapping has no input step.");
            }
        }
    }

    public static List<Way> in(Embedding step, Collection<Step> running, List<String> sources) {
        return new Ports(step.inputs(), ofKind(running, Embedding.Entrance.class), sources, "input").ways;
    }

    public static List<Way> out(Embedding step, Collection<Step> running, List<String> targets) {
        return new Ports(step.outputs(), ofKind(running, Embedding.Exit.class), targets, "output").ways;
    }

    private static List<Step> ofKind(Collection<Step> steps, Class<?> kind) {
        return steps.stream()
                .filter(step -> step.getSettings() != null
                        && kind.isAssignableFrom(
                                Declaration.of(step.getSettings().eClass()).type()))
                .toList();
    }

    private static Step choose(String name, List<Step> ends, String kind) {
        List<String> names = ends.stream().map(Step::getName).toList();
        return ends.stream()
                .filter(step -> ends.size() == 1 || step.getName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new SetupException("Choose one of the mapping's " + kind + " steps: "
                        + String.join(", ", names) + (name.isEmpty() ? "." : ". It has no '" + name + "'.")));
    }
}
