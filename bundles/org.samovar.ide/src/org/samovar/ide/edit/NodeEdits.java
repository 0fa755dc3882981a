package org.samovar.ide.edit;

import static org.samovar.ide.Messages.message;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.Reference;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.LogField;
import org.samovar.model.Node;
import org.samovar.model.Placed;
import org.samovar.model.Step;
import org.samovar.model.Transformation;

/** Adds, renames and removes steps, entries and notes, so that all references stay right. */
public final class NodeEdits {
    private NodeEdits() {}

    public static void add(Flow flow, Node node, int x, int y) {
        node.setName(unusedName(flow, node.getName()));
        node.setX(x);
        node.setY(y);
        if (flow instanceof Job job) {
            job.getEntries().add((JobEntry) node);
        } else {
            ((Transformation) flow).getSteps().add((Step) node);
        }
    }

    /** Why the node cannot have that name; empty if it can. */
    public static Optional<String> objectionToName(Node node, String name) {
        if (name.isBlank()) {
            return Optional.of(message("edit.nameEmpty"));
        }
        boolean taken = !name.equalsIgnoreCase(node.getName()) && isTaken(Flows.flowOf(node), name);
        return taken ? Optional.of(message("edit.nameTaken", name)) : Optional.empty();
    }

    public static void rename(Node node, String name) {
        Flow flow = Flows.flowOf(node);
        for (Node other : Flows.nodes(flow)) {
            Reference.toSteps(other).stream()
                    .filter(reference -> reference.names(node))
                    .forEach(reference -> reference.set(name));
        }
        for (LogField column : flow.getRunLog() == null
                ? List.<LogField>of()
                : flow.getRunLog().getFields()) {
            if (column.getSubject().equals(node.getName())) {
                column.setSubject(name);
            }
        }
        twins(node).forEach(twin -> twin.setName(name));
    }

    /** An entry that is drawn several times has one set of settings. */
    public static void shareSettings(Node node) {
        for (Node twin : twins(node)) {
            if (!EcoreUtil.equals(twin.getSettings(), node.getSettings())) {
                twin.setSettings(EcoreUtil.copy(node.getSettings()));
            }
        }
    }

    /** Takes steps, entries, notes and hops. */
    public static void delete(Flow flow, Collection<? extends EObject> parts) {
        for (EObject hop : Flows.hops(flow)) {
            if (parts.contains(hop) || parts.contains(Flows.from(hop)) || parts.contains(Flows.to(hop))) {
                HopEdits.remove(hop);
            }
        }
        for (EObject part : parts) {
            if (part instanceof Node node) {
                Flows.errorHandling(node).ifPresent(EcoreUtil::remove);
            }
            EcoreUtil.remove(part);
        }
    }

    /** The steps, entries and notes as Kettle's XML, with the hops among them. */
    public static String copy(Document document, Collection<? extends EObject> parts) {
        Set<EObject> chosen = new HashSet<>(parts);
        chosen.removeIf(Flows::isHop);
        for (EObject hop : Flows.hops(document.flow())) {
            if (parts.contains(Flows.from(hop)) && parts.contains(Flows.to(hop))) {
                chosen.add(hop);
                Flows.errorHandling(Flows.from(hop))
                        .filter(handling -> handling.getTarget() == Flows.to(hop))
                        .ifPresent(chosen::add);
            }
        }
        return document.xml().copy(chosen);
    }

    /** Adds what {@link #copy} or Kettle's Spoon gave, with its top left corner at a point, and returns it. */
    public static List<Placed> paste(Document document, String xml, int x, int y) {
        Flow flow = document.flow();
        Flow pasted = document.xml().readFragment(xml);
        if (Flows.nodes(flow).stream().anyMatch(Flows::isStart)) {
            delete(pasted, Flows.nodes(pasted).stream().filter(Flows::isStart).toList());
        }
        List<Placed> placed = new ArrayList<>(Flows.nodes(pasted));
        for (Node node : Flows.nodes(pasted)) {
            String name = node.getName();
            for (int number = 2;
                    isTaken(flow, name) || objectionToName(node, name).isPresent() && !name.isBlank();
                    number++) {
                name = numbered(node.getName(), number);
            }
            rename(node, name);
        }
        placed.addAll(pasted.getNotes());
        int left = placed.stream().mapToInt(Placed::getX).min().orElse(0);
        int top = placed.stream().mapToInt(Placed::getY).min().orElse(0);
        for (Placed part : placed) {
            part.setX(part.getX() - left + x);
            part.setY(part.getY() - top + y);
        }
        flow.getNotes().addAll(List.copyOf(pasted.getNotes()));
        if (flow instanceof Job job && pasted instanceof Job more) {
            job.getEntries().addAll(List.copyOf(more.getEntries()));
            job.getHops().addAll(List.copyOf(more.getHops()));
        } else if (flow instanceof Transformation steps && pasted instanceof Transformation more) {
            steps.getSteps().addAll(List.copyOf(more.getSteps()));
            steps.getHops().addAll(List.copyOf(more.getHops()));
            steps.getErrorHandlings().addAll(List.copyOf(more.getErrorHandlings()));
        }
        return placed;
    }

    private static List<? extends Node> twins(Node node) {
        return node instanceof Step
                ? List.of(node)
                : Flows.nodes(Flows.flowOf(node)).stream()
                        .filter(other -> other.getName().equals(node.getName()))
                        .toList();
    }

    private static String unusedName(Flow flow, String wanted) {
        String name = wanted;
        for (int number = 2; isTaken(flow, name); number++) {
            name = numbered(wanted, number);
        }
        return name;
    }

    private static String numbered(String name, int number) {
        return name.replaceFirst(" \\d+$", "") + " " + number;
    }

    private static boolean isTaken(Flow flow, String name) {
        return Flows.nodes(flow).stream().anyMatch(node -> node.getName().equalsIgnoreCase(name));
    }
}
