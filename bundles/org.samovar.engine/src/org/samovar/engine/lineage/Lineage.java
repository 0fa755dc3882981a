package org.samovar.engine.lineage;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.model.Flow;
import org.samovar.model.Transformation;
import org.samovar.model.settings.DeclarationCache;

/** Where the fields of a transformation come from and where they go. Threads may share it. */
public final class Lineage {
    private final FlowFile file;
    private final Binding binding;
    private final List<StepTrace> steps;

    /** Binds the steps of a file. The fields are those of its steps before an edit that only renamed some. */
    @FunctionalInterface
    public interface Binding {
        List<BoundStep> bind(FlowFile file, Map<String, Schema> earlier) throws IOException;
    }

    private Lineage(FlowFile file, Binding binding, Map<String, Schema> earlier) throws IOException {
        this.file = file;
        this.binding = binding;
        synchronized (file.model()) {
            steps = StepTrace.all(
                    file.kind() == FlowKind.JOB ? List.of() : binding.bind(file, earlier), file.location(), null);
        }
    }

    /** A job has no fields. */
    public static Lineage of(FlowFile file, Binding binding) throws IOException {
        return new Lineage(file, binding, Map.of());
    }

    /** Each comes after those that feed it. Steps in a loop of hops are left out. */
    public List<String> steps() {
        return steps.stream().map(StepTrace::name).toList();
    }

    /** The fields that leave the step, and then those that only arrive there. */
    public List<String> fieldsAt(String step) {
        return spotsAt(step).stream().map(spot -> spot.name).distinct().toList();
    }

    /** Empty if the step has no such field. */
    public Optional<Trail> trace(String step, String field) {
        return spot(step, field).map(spot -> new TrailWalk(spot).through(steps));
    }

    /**
     * Works out a rename, and changes nothing.
     *
     * @param declarations those of the model that is to be edited
     */
    public Rename rename(Rename.Request request, DeclarationCache declarations) throws IOException {
        Flow copy;
        synchronized (file.model()) {
            copy = EcoreUtil.copy(file.model());
        }
        return new Renamer(
                        of(new FlowFile(copy, file.location(), file.repositoryFolder()), binding),
                        request,
                        declarations)
                .plan();
    }

    /** Traces the model again, after fields have been renamed in it. */
    Lineage again() throws IOException {
        Map<String, Schema> known = new HashMap<>();
        steps.stream()
                .filter(step -> step.bound.state() == BoundStep.State.KNOWN)
                .forEach(step -> known.put(step.name(), step.bound.output()));
        return new Lineage(file, binding, known);
    }

    Transformation model() {
        return (Transformation) file.model();
    }

    List<StepTrace> traces() {
        return steps;
    }

    Optional<StepTrace> traceOf(String step) {
        return steps.stream().filter(each -> each.name().equals(step)).findFirst();
    }

    Optional<Spot> spot(String step, String field) {
        return Spot.find(spotsAt(step), field);
    }

    private List<Spot> spotsAt(String step) {
        return traceOf(step).stream()
                .flatMap(trace -> Stream.concat(trace.leaving().stream(), trace.arriving().stream()))
                .toList();
    }
}
