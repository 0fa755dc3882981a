package org.samovar.cli.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Flow;
import org.samovar.model.Hop;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.Node;
import org.samovar.model.Transformation;

/** Something in a file that is added, removed or changed as a whole. */
record Part(Change.Kind kind, String name, EObject object) {
    /** All but the hops, which go by the names of their ends. */
    static List<Part> of(Flow flow) {
        List<Part> parts = new ArrayList<>();
        parts.add(new Part(flow instanceof Job ? Change.Kind.JOB : Change.Kind.TRANSFORMATION, "", flow));
        flow.getParameters().forEach(each -> parts.add(new Part(Change.Kind.PARAMETER, each.getName(), each)));
        flow.getConnections().forEach(each -> parts.add(new Part(Change.Kind.CONNECTION, each.getName(), each)));
        if (flow instanceof Job job) {
            job.getEntries().forEach(each -> parts.add(new Part(Change.Kind.ENTRY, nameOf(each), each)));
        } else {
            ((Transformation) flow)
                    .getSteps()
                    .forEach(each -> parts.add(new Part(Change.Kind.STEP, nameOf(each), each)));
        }
        flow.getNotes().forEach(each -> parts.add(new Part(Change.Kind.NOTE, each.getText(), each)));
        return parts;
    }

    /** The operator gives the node whose name an end goes by. */
    static List<Part> hopsOf(Flow flow, UnaryOperator<EObject> successor) {
        List<? extends EObject> hops = flow instanceof Job job ? job.getHops() : ((Transformation) flow).getHops();
        return hops.stream()
                .map(hop -> new Part(
                        Change.Kind.HOP,
                        nameOf(successor.apply(from(hop))) + " -> " + nameOf(successor.apply(to(hop))),
                        hop))
                .toList();
    }

    /** Null if the hop names a node that does not exist. */
    static Node from(EObject hop) {
        return hop instanceof Hop rows ? rows.getFrom() : ((JobHop) hop).getFrom();
    }

    static Node to(EObject hop) {
        return hop instanceof Hop rows ? rows.getTo() : ((JobHop) hop).getTo();
    }

    /** Only a part of the same sort can be this one under another name. */
    String sort() {
        return kind + (object instanceof Node node ? node.getType().toLowerCase(Locale.ROOT) : "");
    }

    private static String nameOf(EObject node) {
        return switch (node) {
            case null -> "?";
            case JobEntry entry
            when entry.getCopyNumber() > 0 -> entry.getName() + " (copy " + entry.getCopyNumber() + ")";
            default -> ((Node) node).getName();
        };
    }
}
