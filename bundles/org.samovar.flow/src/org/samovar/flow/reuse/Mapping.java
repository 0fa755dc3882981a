package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Crossing;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Mapping",
        category = Step.Category.REUSE,
        summary = "Runs rows through another transformation, with any number of inputs and outputs.")
@Stored({
    "mappings/input/mapping/*=input_*",
    "mappings/input/mapping/connector=input_nr_renames",
    "mappings/input/mapping/connector/*=input_rename_*_#",
    "mappings/output/mapping/*=output_*",
    "mappings/output/mapping/connector=output_nr_renames",
    "mappings/output/mapping/connector/*=output_rename_*_#",
    "mappings/parameters/*=mapping_parameter_*",
    "mappings/parameters/variablemapping/*=mapping_parameter_*",
    "input/connector/*=old_input_*",
    "output/connector/*=old_output_*"
})
public record Mapping(
        @Xml(".") ChildTransformation transformation,
        @Xml("mappings/parameters") @Shown(Shown.As.OWN_TAB) MappingParameters parameters,

        @Xml("mappings/input/mapping") @Shown(Shown.As.PAGES) @Label("Inputs")
        List<In> ins,

        @Xml("mappings/output/mapping") @Shown(Shown.As.PAGES) @Label("Outputs")
        List<Out> outs,

        @Xml("input/connector") @Shown(Shown.As.NEVER) @Crossing(inwards = true, outer = "field")
        List<OldRenaming> oldInput,

        @Xml("output/connector") @Shown(Shown.As.NEVER) @Crossing(inwards = false, outer = "field")
        List<OldRenaming> oldOutput)
        implements Embedding {
    /** A way in. */
    public record In(
            @Xml("input_step")
            @Refers(Refers.To.INFO_STEP)
            @Label("From step")
            @Help("Leave it empty for all steps that no other input names.")
            String source,

            @Xml("output_step")
            @Label("To the mapping's step")
            @Help("Needed only if the mapping has several input steps.")
            String inner,

            @Xml("main_path") @Initial("Y") @Label("Main path")
            boolean main,

            @Xml("rename_on_output") @Initial("Y") @Label("Give the fields their names back afterwards")
            boolean undone,

            @Xml("connector") @Label("Renamed fields") @Crossing(inwards = true, outer = "from")
            List<Renaming> renamings) {}

    /** A way out. */
    public record Out(
            @Xml("input_step")
            @Label("From the mapping's step")
            @Help("Needed only if the mapping has several output steps.")
            String inner,

            @Xml("output_step")
            @Refers(Refers.To.TARGET_STEP)
            @Label("To step")
            @Help("Leave it empty for all steps that no other output names.")
            String target,

            @Xml("main_path") @Initial("Y") @Label("Main path")
            boolean main,

            @Xml("connector") @Label("Renamed fields") @Crossing(inwards = false, outer = "to")
            List<Renaming> renamings) {}

    /** Kettle 2 had one way in and one out. */
    public record OldRenaming(String field, String mapping) {}

    @Override
    public ChildReference child() {
        return transformation.reference();
    }

    @Override
    public Invocation invocation(StepContext step) {
        return parameters.invocation(child(), step);
    }

    @Override
    public List<Port> inputs() {
        List<Renaming> old = oldInput.stream()
                .map(pair -> new Renaming(pair.field, pair.mapping))
                .toList();
        return (ins.isEmpty() ? List.of(new In("", "", true, false, old)) : ins)
                .stream()
                        .map(in -> new Port(in.source, in.inner, fields -> Renaming.inwards(fields, in.renamings)))
                        .toList();
    }

    @Override
    public List<Port> outputs() {
        List<Renaming> old = oldOutput.stream()
                .map(pair -> new Renaming(pair.mapping, pair.field))
                .toList();
        List<Renaming> undone = ins.stream()
                .filter(In::undone)
                .flatMap(in -> in.renamings.stream())
                .toList();
        return (outs.isEmpty() ? List.of(new Out("", "", true, old)) : outs)
                .stream()
                        .map(out -> new Port(
                                out.target, out.inner, fields -> Renaming.outwards(fields, undone, out.renamings)))
                        .toList();
    }
}
