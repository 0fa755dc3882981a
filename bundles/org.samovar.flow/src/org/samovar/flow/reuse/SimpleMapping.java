package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Crossing;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Simple mapping",
        category = Step.Category.REUSE,
        summary = "Runs rows through another transformation that has one input and one output.")
@Stored({
    "mappings/input/mapping/*=input_*",
    "mappings/input/mapping/connector=input_nr_renames",
    "mappings/input/mapping/connector/*=input_rename_*_#",
    "mappings/output/mapping/connector=output_nr_renames",
    "mappings/output/mapping/connector/*=output_rename_*_#",
    "mappings/parameters/*=mapping_parameter_*",
    "mappings/parameters/variablemapping/*=mapping_parameter_*"
})
public record SimpleMapping(
        @Xml(".") ChildTransformation transformation,
        @Xml("mappings/parameters") @Shown(Shown.As.OWN_TAB) MappingParameters parameters,

        @Xml("mappings/input/mapping/rename_on_output")
        @Initial("Y")
        @Label("Give the fields their names back afterwards")
        boolean undone,

        @Xml("mappings/input/mapping/connector")
        @Label("Renamed on the way in")
        @Crossing(inwards = true, outer = "from")
        List<Renaming> renamedIn,

        @Xml("mappings/output/mapping/connector")
        @Label("Renamed on the way out")
        @Crossing(inwards = false, outer = "to")
        List<Renaming> renamedOut)
        implements Embedding {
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
        return List.of(new Port("", "", fields -> Renaming.inwards(fields, renamedIn)));
    }

    @Override
    public List<Port> outputs() {
        return List.of(
                new Port("", "", fields -> Renaming.outwards(fields, undone ? renamedIn : List.of(), renamedOut)));
    }
}
