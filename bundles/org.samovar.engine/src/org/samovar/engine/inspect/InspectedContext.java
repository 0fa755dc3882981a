package org.samovar.engine.inspect;

import java.util.Map;
import org.samovar.core.convert.Conversions;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.run.Calls;
import org.samovar.engine.run.Libraries;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.step.StepContext;
import org.samovar.model.Step;

/** The part of a step's context that does not depend on its hops. */
abstract class InspectedContext implements StepContext {
    private final Step step;
    private final Inspector inspector;

    InspectedContext(Step step, Inspector inspector) {
        this.step = step;
        this.inspector = inspector;
    }

    @Override
    public ClassLoader libraries() {
        return new Libraries(inspector.top().registry());
    }

    @Override
    public FlowFile find(ChildReference reference, FlowKind kind) {
        return Calls.find(inspector.top(), invocation(), reference, kind);
    }

    @Override
    public Invocation invocationOf(FlowFile child, Map<String, String> values, boolean inheritsAll) {
        return Calls.invocation(inspector.top(), this, child, values, inheritsAll);
    }

    @Override
    public Connections connections() {
        return inspector.connections();
    }

    @Override
    public String name() {
        return step.getName();
    }

    @Override
    public int copy() {
        return 0;
    }

    @Override
    public int copies() {
        return 1;
    }

    @Override
    public Invocation invocation() {
        return inspector.invocation();
    }

    @Override
    public Variables variables() {
        return inspector.variablesOf(step);
    }

    @Override
    public Conversions conversions() {
        return inspector.conversions();
    }
}
