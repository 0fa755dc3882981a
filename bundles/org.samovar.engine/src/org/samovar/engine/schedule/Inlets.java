package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.List;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.StepContext;

/** The inputs of a node: the main one, and then those that it reads apart. */
final class Inlets {
    private final Node node;
    private final List<Inlet> all = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private boolean eachApart;

    Inlets(Node node) {
        this.node = node;
        all.add(new Inlet(node, ""));
    }

    /** With {@code eachHopApart}, every hop gets an inlet of its own. */
    void expect(List<String> infoSteps, boolean eachHopApart) {
        eachApart = eachHopApart;
        infoSteps.stream().filter(_ -> !eachApart).forEach(step -> all.add(new Inlet(node, step)));
    }

    void add(Link link) {
        links.add(link);
        if (eachApart) {
            all.add(new Inlet(node, link.from().name()));
        }
        List<Inlet> named = named(link.from().name());
        (named.isEmpty() ? all.get(0) : named.get(eachApart ? named.size() - 1 : 0)).add(link);
    }

    List<Inlet> all() {
        return all;
    }

    Inlet from(String step) {
        return named(step).stream()
                .filter(Inlet::isConnected)
                .findFirst()
                .orElseThrow(() -> StepContext.noHopFrom(step));
    }

    List<Input> allFrom(String step) {
        return List.copyOf(named(step));
    }

    List<String> sources() {
        return links.stream().map(link -> link.from().name()).distinct().toList();
    }

    /** The first step on the way here that has a field of that name. */
    String originOf(String field) {
        return links.stream()
                .filter(link -> link.schema() != null && link.schema().find(field) >= 0)
                .findFirst()
                .map(link -> link.from().inlets().originOf(field))
                .orElse(node.name());
    }

    private List<Inlet> named(String step) {
        return all.stream()
                .skip(1)
                .filter(inlet -> inlet.infoStep().equalsIgnoreCase(step))
                .toList();
    }
}
