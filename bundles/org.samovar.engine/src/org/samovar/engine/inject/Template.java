package org.samovar.engine.inject;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.text.Nearest;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.xml.KettleDocument;

/** A private copy of a transformation, whose steps' settings can be injected. */
public final class Template {
    private final FlowFile original;
    private final KettleDocument document;

    /** The file is read anew, so that the injected transformation can be saved with all that the model leaves out. */
    public Template(FlowFile original) throws IOException {
        this.original = original;
        Map<String, Class<? extends Record>> types = new HashMap<>();
        // EMF fills its lists on first use, so even reading takes a lock.
        synchronized (original.model()) {
            for (Step step :
                    ((Transformation) original.require(FlowKind.TRANSFORMATION).model()).getSteps()) {
                if (step.getSettings() != null) {
                    types.put(
                            step.getType(),
                            Declaration.of(step.getSettings().eClass()).type());
                }
            }
        }
        try (InputStream in = original.location().read()) {
            document = KettleDocument.read(in.readAllBytes(), type -> Optional.ofNullable(types.get(type)));
        }
    }

    /** @throws SamovarException if a step or key is unknown, or a value does not fit its setting */
    public void inject(List<Injection> injections) {
        Map<Step, StepInjector> injectors = new LinkedHashMap<>();
        for (Injection injection : injections) {
            injectors
                    .computeIfAbsent(step(injection.step()), step -> new StepInjector(document, step))
                    .add(injection);
        }
        injectors.values().forEach(StepInjector::apply);
    }

    public boolean has(String step) {
        return ((Transformation) file().require(FlowKind.TRANSFORMATION).model())
                .getSteps().stream().anyMatch(each -> each.getName().equalsIgnoreCase(step));
    }

    /** The step of that name, in any letter case. */
    public Step step(String name) {
        List<Step> steps =
                ((Transformation) file().require(FlowKind.TRANSFORMATION).model()).getSteps();
        return steps.stream()
                .filter(step -> step.getName().equalsIgnoreCase(name))
                .min(Comparator.comparing(step -> !step.getName().equals(name)))
                .orElseThrow(() -> new SamovarException("The template " + original.location() + " has no step '" + name
                        + "'. "
                        + Nearest.hint(name, steps.stream().map(Step::getName).toList())));
    }

    /** The transformation as it now stands, at the place of the original. */
    public FlowFile file() {
        return new FlowFile(document.root(), original.location(), original.repositoryFolder());
    }

    /** Its XML under another name. It must not be running. */
    public byte[] saved(String name) {
        String own = document.root().getName();
        document.root().setName(name);
        byte[] xml = document.write();
        document.root().setName(own);
        return xml;
    }
}
