package org.samovar.ide.edit;

import static org.samovar.ide.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.ide.Flows;
import org.samovar.ide.HopKind;
import org.samovar.ide.Reference;
import org.samovar.ide.form.Property;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Hop;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.ModelFactory;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Refers;

/** Makes, splits, changes and removes hops, with the settings that name their ends. */
public final class HopEdits {
    private HopEdits() {}

    /** Why there can be no such hop; empty if there can. */
    public static Optional<String> objection(Node from, Node to) {
        if (from == to) {
            return Optional.of(message("edit.hopToItself"));
        }
        if (Flows.hops(Flows.flowOf(from)).stream().anyMatch(hop -> Flows.from(hop) == from && Flows.to(hop) == to)) {
            return Optional.of(message("edit.hopExists"));
        }
        if (from instanceof Step && Flows.upstream(from, false).contains(to)) {
            return Optional.of(message("edit.hopLoop"));
        }
        return Flows.isStart(to) ? Optional.of(message("edit.hopToStart")) : Optional.empty();
    }

    /** The settings that could name the other end of a new hop, and name nothing yet. */
    public static List<Reference> openRoles(Node from, Node to) {
        List<Reference> roles = new ArrayList<>(Reference.of(from, Refers.To.TARGET_STEP));
        roles.addAll(Reference.of(to, Refers.To.INFO_STEP));
        roles.removeIf(role -> Flows.named(Flows.flowOf(from), role.text()).isPresent()
                || !Property.applies(role.owner(), role.setting()));
        return roles;
    }

    public static void assign(Reference role, EObject hop) {
        role.set((role.setting().refersTo(Refers.To.TARGET_STEP) ? Flows.to(hop) : Flows.from(hop)).getName());
    }

    /** As in Kettle's Spoon, an entry's first hop is for true and its second for false. */
    public static EObject connect(Node from, Node to) {
        if (from.eContainer() instanceof Job job) {
            boolean hasTrue =
                    job.getHops().stream().anyMatch(hop -> hop.getFrom() == from && HopKind.of(hop) == HopKind.TRUE);
            JobHop hop = ModelFactory.eINSTANCE.createJobHop();
            hop.setFrom((JobEntry) from);
            hop.setTo((JobEntry) to);
            hop.setUnconditional(Flows.hasNoResult(from));
            hop.setEvaluation(!hasTrue || from instanceof JobEntry entry && entry.isParallel());
            job.getHops().add(hop);
            return hop;
        }
        Hop hop = ModelFactory.eINSTANCE.createHop();
        hop.setFrom((Step) from);
        hop.setTo((Step) to);
        ((Transformation) from.eContainer()).getHops().add(hop);
        return hop;
    }

    /** Whether the node has no hop yet, and so can go into one. */
    public static boolean canInsert(Node node) {
        return !Flows.isStart(node)
                && (node.eContainer() == null
                        || Flows.hops(Flows.flowOf(node)).stream()
                                .noneMatch(hop -> Flows.from(hop) == node || Flows.to(hop) == node));
    }

    /** The first half keeps the hop's place in the file, on which the dealing of rows and the order of branches depend. */
    public static void insert(Node node, EObject hop) {
        Node to = Flows.to(hop);
        EObject second = connect(node, to);
        setEnabled(second, Flows.isEnabled(hop));
        if (hop instanceof Hop first) {
            repoint(first, (Step) node);
            first.setTo((Step) node);
        } else {
            ((JobHop) hop).setTo((JobEntry) node);
        }
    }

    public static void remove(EObject hop) {
        if (hop instanceof Hop stepHop) {
            repoint(stepHop, null);
        }
        EcoreUtil.remove(hop);
    }

    /** What named the other end of the hop now names the step, or nothing if that is null. */
    private static void repoint(Hop hop, Step step) {
        String name = step == null ? "" : step.getName();
        Reference.of(hop.getFrom(), Refers.To.TARGET_STEP).stream()
                .filter(target -> target.names(hop.getTo()))
                .forEach(target -> target.set(name));
        Reference.of(hop.getTo(), Refers.To.INFO_STEP).stream()
                .filter(info -> info.names(hop.getFrom()))
                .forEach(info -> info.set(name));
        Flows.errorHandling(hop.getFrom())
                .filter(handling -> handling.getTarget() == hop.getTo())
                .ifPresent(handling -> {
                    handling.setTarget(step);
                    handling.setEnabled(handling.isEnabled() && step != null);
                });
    }

    public static void setEnabled(EObject hop, boolean enabled) {
        if (hop instanceof Hop stepHop) {
            stepHop.setEnabled(enabled);
        } else {
            ((JobHop) hop).setEnabled(enabled);
        }
    }

    /** From unconditional to true to false, and round again. */
    public static void cycle(JobHop hop) {
        HopKind kind = HopKind.of(hop);
        hop.setUnconditional(kind == HopKind.FALSE || Flows.hasNoResult(hop.getFrom()));
        hop.setEvaluation(kind != HopKind.TRUE);
    }

    public static void setCarriesErrors(Hop hop, boolean carries) {
        ErrorHandling handling = Flows.errorHandling(hop.getFrom()).orElseGet(() -> {
            ErrorHandling made = ModelFactory.eINSTANCE.createErrorHandling();
            made.setSource(hop.getFrom());
            made.setDescriptionsField("error");
            ((Transformation) hop.eContainer()).getErrorHandlings().add(made);
            return made;
        });
        handling.setTarget(carries ? hop.getTo() : null);
        handling.setEnabled(carries);
    }
}
