package org.samovar.flow.reuse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The values that a mapping is given. */
public record MappingParameters(
        @Xml("variablemapping") @Label("Parameters") List<Value> values,

        @Xml("inherit_all_vars") @Initial("Y") @Label("Pass on all variables")
        boolean inheritsAll) {
    /** Without a value, it keeps that of the caller's variable. */
    public record Value(
            @Xml("variable") @Refers(Refers.To.NEW_VARIABLE) String name,
            @Xml("input") @Expand String value) {}

    Invocation invocation(ChildReference child, StepContext step) {
        Map<String, String> given = new HashMap<>();
        values.forEach(value -> given.put(value.name, orVariable(value.value, value.name, step)));
        given.remove("");
        return step.invocationOf(step.find(child, FlowKind.TRANSFORMATION), given, inheritsAll);
    }

    static String orVariable(String value, String name, StepContext step) {
        return value.isBlank() ? Objects.toString(step.variables().get(name), "") : value;
    }
}
