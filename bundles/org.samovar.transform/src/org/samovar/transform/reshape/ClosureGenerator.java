package org.samovar.transform.reshape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowCursor;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(
        name = "Closure generator",
        category = Step.Category.TRANSFORM,
        summary = "Pairs each node of a tree with itself and all its ancestors.")
public record ClosureGenerator(
        @Xml("parent_id_field") @Refers(Refers.To.INPUT_FIELD)
        String parentField,

        @Xml("child_id_field") @Refers(Refers.To.INPUT_FIELD)
        String childField,

        @Refers(Refers.To.NEW_FIELD) @Initial("distance") String distanceField,
        @Xml("is_root_zero") @Label("A parent of 0 is none") boolean rootIsZero)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        int[] indexes = step.input().indexesOf(List.of(parentField, childField));
        Schema pair = step.input().project(indexes).parsed();
        if (pair.field(0).type() != pair.field(1).type()) {
            throw new SamovarException("The parent is of type " + pair.field(0).type() + ", but the child of type "
                    + pair.field(1).type() + ".");
        }
        return Plan.pulling(pair.plus(Numbering.field(distanceField, step.conversions())), (run, out) -> {
            // Hash maps give Kettle's order of rows.
            Map<Object, Object> parents = new HashMap<>();
            for (RowCursor rows = run.mainInput().rows(); rows.next(); ) {
                parents.put(rows.get(indexes[1]), rows.get(indexes[0]));
            }
            parents.keySet()
                    .forEach(child -> ancestors(child, parents)
                            .forEach((ancestor, distance) -> out.rows().add(ancestor, child, distance)));
        });
    }

    private Map<Object, Long> ancestors(Object child, Map<Object, Object> parents) {
        Map<Object, Long> distances = new HashMap<>();
        Object node = child;
        do {
            if (distances.put(node, (long) distances.size()) != null) {
                throw new SamovarException(node + " is its own ancestor.");
            }
            node = parents.get(node);
        } while (node != null && !(rootIsZero && node.equals(0L)));
        return distances;
    }
}
