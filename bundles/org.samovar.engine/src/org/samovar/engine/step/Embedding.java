package org.samovar.engine.step;

import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildCaller;

/** A step that stands for the steps of another transformation. The engine runs those in its place, as part of this run. */
public interface Embedding extends StepLogic, ChildCaller {
    /** A step of the child that takes the caller's rows. */
    interface Entrance extends StepLogic {}

    /** A step of the child whose rows go back to the caller. */
    interface Exit extends StepLogic {}

    /**
     * A way in or out.
     *
     * @param outer the caller's step; blank for all that no other port names
     * @param inner the child's step; blank if it has only one of the kind
     * @param renaming gives the fields their names on the far side
     */
    record Port(String outer, String inner, UnaryOperator<Schema> renaming) {}

    Invocation invocation(StepContext step);

    List<Port> inputs();

    List<Port> outputs();

    @Override
    default FlowKind childKind() {
        return FlowKind.TRANSFORMATION;
    }

    @Override
    default Plan bind(StepContext step) {
        throw new IllegalStateException("The child's steps are bound in this one's place");
    }
}
