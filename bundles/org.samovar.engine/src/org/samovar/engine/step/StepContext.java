package org.samovar.engine.step;

import java.util.List;
import java.util.Map;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.sql.Connections;

/** What a step may know while it is bound. */
public interface StepContext {
    /** What {@link #input(String)} throws. */
    static SetupException noHopFrom(String infoStep) {
        return new SetupException(
                infoStep.isEmpty()
                        ? "No step is chosen to read from."
                        : "No enabled hop comes from the step '" + infoStep + "'.");
    }

    String name();

    /** This copy's number, from 0. */
    int copy();

    int copies();

    /** Whether an enabled hop brings main input. A step without it gets no rows. */
    boolean hasInput();

    /** The layout of the main input; empty if there is none. */
    Schema input();

    /**
     * The layout of a step that a setting refers to as {@code INFO_STEP}. Throws a {@code SetupException} if no enabled
     * hop comes from that step.
     */
    Schema input(String infoStep);

    /** The steps from which enabled hops come, in the order of the hops. */
    List<String> sources();

    /** Whether the transformation has a step of that name, running or not. */
    boolean hasStep(String step);

    /** Whether an enabled hop leads to that step. */
    boolean hasHopTo(String step);

    /** Whether rejected rows have somewhere to go. */
    boolean hasErrorHop();

    /** How the transformation was started. */
    Invocation invocation();

    Variables variables();

    Conversions conversions();

    /** The classes that a script can name. */
    ClassLoader libraries();

    /** The connections that the transformation can use. Binding opens none. */
    Connections connections();

    /** Finds and reads a file that this step names. Throws a {@code SetupException} if it cannot. */
    FlowFile find(ChildReference reference, FlowKind kind);

    /**
     * How this step would start a child.
     *
     * @param values for its parameters and variables
     * @param inheritsAll whether it also gets this step's variables, as values of its parameters too
     */
    Invocation invocationOf(FlowFile child, Map<String, String> values, boolean inheritsAll);
}
