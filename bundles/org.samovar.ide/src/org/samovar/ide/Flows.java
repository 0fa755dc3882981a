package org.samovar.ide;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.engine.FlowKind;
import org.samovar.engine.entry.Special;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Flow;
import org.samovar.model.Hop;
import org.samovar.model.Job;
import org.samovar.model.JobHop;
import org.samovar.model.Node;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Settings;

/** Questions that have one answer for transformations and jobs alike. A hop is a {@link Hop} or a {@link JobHop}. */
public final class Flows {
    private Flows() {}

    public static FlowKind kindOf(Flow flow) {
        return flow instanceof Job ? FlowKind.JOB : FlowKind.TRANSFORMATION;
    }

    /** By the file's extension. */
    public static FlowKind kindOf(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(FlowKind.JOB.extension())
                ? FlowKind.JOB
                : FlowKind.TRANSFORMATION;
    }

    public static List<? extends Node> nodes(Flow flow) {
        return flow instanceof Job job ? job.getEntries() : ((Transformation) flow).getSteps();
    }

    /** Those that have both ends. */
    public static List<EObject> hops(Flow flow) {
        List<EObject> hops =
                new ArrayList<>(flow instanceof Job job ? job.getHops() : ((Transformation) flow).getHops());
        hops.removeIf(hop -> from(hop) == null || to(hop) == null);
        return hops;
    }

    public static boolean isHop(Object object) {
        return object instanceof Hop || object instanceof JobHop;
    }

    public static Node from(EObject hop) {
        return hop instanceof Hop step ? step.getFrom() : ((JobHop) hop).getFrom();
    }

    public static Node to(EObject hop) {
        return hop instanceof Hop step ? step.getTo() : ((JobHop) hop).getTo();
    }

    public static boolean isEnabled(EObject hop) {
        return hop instanceof Hop step ? step.isEnabled() : ((JobHop) hop).isEnabled();
    }

    public static Flow flowOf(EObject part) {
        return (Flow) EcoreUtil.getRootContainer(part);
    }

    public static Optional<Node> named(Flow flow, String name) {
        return nodes(flow).stream()
                .filter(node -> node.getName().equals(name))
                .map(Node.class::cast)
                .findFirst();
    }

    /** The node and all from which hops lead to it. */
    public static Set<Node> upstream(Node node, boolean onlyEnabled) {
        Map<Node, List<Node>> sources = new HashMap<>();
        for (EObject hop : hops(flowOf(node))) {
            if (!onlyEnabled || isEnabled(hop)) {
                sources.computeIfAbsent(to(hop), _ -> new ArrayList<>()).add(from(hop));
            }
        }
        Set<Node> found = new HashSet<>(Set.of(node));
        Deque<Node> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            sources.getOrDefault(open.remove(), List.of()).stream()
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }

    public static boolean isStart(Node node) {
        return special(node).filter(Special::start).isPresent();
    }

    public static boolean isDummyEntry(Node node) {
        return special(node).filter(entry -> !entry.start()).isPresent();
    }

    private static Optional<Special> special(Node node) {
        return Optional.ofNullable(node.getSettings())
                .filter(settings -> Declaration.of(settings.eClass()).type() == Special.class)
                .map(settings -> Settings.bind(settings, Special.class, UnaryOperator.identity()));
    }

    /** Whether hops from this entry can only be unconditional. */
    public static boolean hasNoResult(Node entry) {
        return entry.getType().equalsIgnoreCase("SPECIAL");
    }

    public static Optional<ErrorHandling> errorHandling(Node step) {
        return step.eContainer() instanceof Transformation flow
                ? flow.getErrorHandlings().stream()
                        .filter(handling -> handling.getSource() == step)
                        .findFirst()
                : Optional.empty();
    }
}
