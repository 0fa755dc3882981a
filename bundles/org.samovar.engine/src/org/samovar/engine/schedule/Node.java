package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.RowListener;
import org.samovar.engine.StepCounters;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.run.Calls;
import org.samovar.engine.run.Libraries;
import org.samovar.engine.run.StartVariables;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.EndedStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.SendsApart;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepSetup;
import org.samovar.model.Step;

/** One copy of a step in the graph of a run: its hops and, once its inputs' layouts are known, its plan. */
final class Node implements StepSetup {
    private final RunScope scope;
    private final Set<String> stepNames;
    private final String name;
    private final int copy;
    private final int copies;
    private final Variables variables;
    private final Log log;
    private final RowListener listener;
    private final Counters counters = new Counters();
    private final Outlet outlet;
    private final Inlets inlets = new Inlets(this);
    private final String type;
    private final List<Link> inputs = new ArrayList<>();
    private final boolean shown;
    private Inlay inlay;
    private StepLogic logic;
    private List<Node> awaited;
    private ErrorHop errorHop;
    private Plan plan;
    private List<Node> lockstep = List.of();
    private boolean watched;
    private boolean followsInLockstep;
    private boolean fedByErrors;
    private volatile Chain chain;
    private volatile boolean ended;
    private volatile long endedAtMillis;

    /** A node that is not shown has no listener, and is left out of the run's counters. */
    Node(RunScope scope, Set<String> stepNames, Step step, int copy, int copies, boolean shown, boolean deals) {
        name = step.getName();
        type = step.getType();
        this.scope = scope;
        this.stepNames = stepNames;

        this.copy = copy;
        this.copies = copies;
        variables = StartVariables.ofStep(scope.variables(), name, copy, copies);
        log = scope.log().about(name + "." + copy);
        this.shown = shown && scope.within().isEmpty();
        listener = shown ? scope.taps().listener(name) : null;
        outlet = new Outlet(deals);
    }

    /** The error hop is null if the step has none. */
    void configure(StepLogic stepLogic, List<String> infoSteps, List<Node> awaitedNodes, ErrorHop errors) {
        logic = stepLogic;
        awaited = awaitedNodes;
        errorHop = errors;
        inlets.expect(infoSteps, stepLogic instanceof ReadsHopsApart);
        for (Node other : awaitedNodes) {
            other.parts().forEach(part -> part.watched = true);
        }
    }

    void joinInlay(Inlay value) {
        inlay = value;
    }

    /** The nodes that do this copy's work: itself, or those of the transformation that it embeds. */
    List<Node> parts() {
        return inlay == null ? List.of(this) : inlay.nodes();
    }

    List<Node> entrancesFor(Step source) {
        return inlay == null ? List.of(this) : inlay.entrancesFor(source);
    }

    List<Node> exitsTowards(Step target) {
        return inlay == null ? List.of(this) : inlay.exitsTowards(target);
    }

    boolean isShown() {
        return shown;
    }

    void addInput(Link link) {
        inlets.add(link);
        inputs.add(link);
    }

    /** Called after the nodes before it. Binds the step now if that needs no rows, so that mistakes show early. */
    void prepare() {
        lockstep = Lockstep.followersToAwait(this);
        lockstep.forEach(follower -> follower.followsInLockstep = true);
        fedByErrors = !inputs.isEmpty();
        for (Link link : inputs) {
            fedByErrors &= link.carriesErrors() || link.from().fedByErrors;
        }
        for (Inlet inlet : inlets.all()) {
            if (!inlet.settleWithoutRows()) {
                return;
            }
        }
        plan();
    }

    /** Binds the step on first use, which waits for the layouts of its inputs. */
    Plan plan() {
        if (plan == null) {
            inlets.all().forEach(Inlet::schema);
            try {
                plan = logic.bind(this);
            } catch (OnFirstRowException e) {
                plan = UnboundStep.failingOnFirstRow(e, hasInput() ? List.of(mainInlet()) : inlets.all());
            }
            if (errorHop != null) {
                errorHop.declare(plan.rejected().orElse(input()));
            }
            if (logic instanceof SendsApart) {
                outlet.declareApart(plan.sent(), plan.awaitedTargets());
            } else {
                plan.output().ifPresent(outlet::declare);
            }
        }
        return plan;
    }

    /** Whether only one step feeds this one and feeds no other, so that both can share a thread. */
    boolean canFollowDirectly() {
        return inputs.size() == 1
                && hasInput()
                && !(inputs.get(0).from().logic instanceof SendsApart)
                && inputs.get(0).from().outlet.links().equals(inputs);
    }

    /** The node that can follow this one directly, or null. */
    Node follower() {
        List<Link> links = outlet.links();
        return !links.isEmpty() && links.get(0).to().canFollowDirectly()
                ? links.get(0).to()
                : null;
    }

    /** The nodes to which its hops lead. */
    List<Node> followers() {
        Stream<Link> errors = errorHop == null ? Stream.empty() : errorHop.outlet().links().stream();
        return Stream.concat(outlet.links().stream(), errors)
                .map(Link::to)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    Optional<DatabaseStep> databaseStep() {
        return logic instanceof DatabaseStep step ? Optional.of(step) : Optional.empty();
    }

    /** The nodes that must be idle before it takes its next row. */
    List<Node> lockstep() {
        return lockstep;
    }

    /** The chain that runs this node, or that will start it. */
    Chain chain() {
        Node node = this;
        while (node.chain == null) {
            node = node.inputs.get(0).from();
        }
        return node.chain;
    }

    void joinChain(Chain value) {
        chain = value;
    }

    /** Tells the neighbours that no more rows come from here, and that none are wanted. */
    void end() {
        endedAtMillis = scope.top().host().clock().millis();
        scope.traffic().change(() -> {
            ended = true;
            inputs.forEach(Link::abandon);
        });
    }

    /** Users' scripts read this line. As in Kettle, E includes the rejected rows. */
    void logSummary() {
        if (inlay != null && !inlay.endsWithThisBorder()) {
            return;
        }
        StepCounters c = snapshot();
        long errors = c.errors() + c.rejected();
        boolean idle = c.input() + c.output() + c.read() + c.written() + c.updated() + errors == 0;
        log.write(
                idle ? LogLevel.DETAILED : LogLevel.BASIC,
                "Finished processing (I=" + c.input() + ", O=" + c.output() + ", R=" + c.read() + ", W=" + c.written()
                        + ", U=" + c.updated() + ", E=" + errors + ")");
    }

    StepCounters snapshot() {
        return inlay == null
                ? counters.snapshot(scope.log().subject(), name, copy, ended)
                : inlay.snapshot(scope.log().subject(), name, copy);
    }

    /** Null if nobody wants this step's rows. */
    RowListener listener() {
        return listener != null && listener.wants(name) ? listener : null;
    }

    @Override
    public Invocation invocation() {
        return scope.invocation();
    }

    boolean hasEnded() {
        return ended;
    }

    Optional<Node> awaited(String step, int stepCopy) {
        return awaited.stream()
                .filter(node -> node.name.equalsIgnoreCase(step) && node.copy == stepCopy)
                .findFirst();
    }

    /** Once it has ended. */
    EndedStep summary() {
        return new EndedStep(type, snapshot(), endedAtMillis - scope.startedAtMillis());
    }

    /** Whether other steps follow this one or wait for it, and so may read the files that it writes. */
    boolean isFollowed() {
        return watched || !outlet.links().isEmpty();
    }

    /** Whether all its rows come down error hops. Such a step goes on when the rest of the run fails. */
    boolean isFedByErrors() {
        return fedByErrors;
    }

    /** A chain that is awaited in lockstep has no workers, so that it is idle whenever its own thread waits. */
    int threads() {
        return followsInLockstep ? 1 : scope.tuning().threads();
    }

    boolean isSource() {
        return inputs.isEmpty();
    }

    Inlet mainInlet() {
        return inlets.all().get(0);
    }

    Inlets inlets() {
        return inlets;
    }

    @Override
    public List<String> sources() {
        return inlets.sources();
    }

    RunScope scope() {
        return scope;
    }

    Log log() {
        return log;
    }

    Counters counters() {
        return counters;
    }

    Outlet outlet() {
        return outlet;
    }

    ErrorHop errorHop() {
        return errorHop;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int copy() {
        return copy;
    }

    @Override
    public int copies() {
        return copies;
    }

    @Override
    public boolean hasInput() {
        return mainInlet().isConnected();
    }

    @Override
    public Schema input() {
        return mainInlet().schema();
    }

    @Override
    public Schema input(String infoStep) {
        return inlets.from(infoStep).schema();
    }

    @Override
    public boolean hasStep(String step) {
        return stepNames.contains(step);
    }

    @Override
    public boolean hasHopTo(String step) {
        return outlet.leadsTo(step);
    }

    @Override
    public boolean hasErrorHop() {
        return errorHop != null;
    }

    @Override
    public Variables variables() {
        return variables;
    }

    @Override
    public Conversions conversions() {
        return scope.conversions();
    }

    @Override
    public Connections connections() {
        return scope.connections();
    }

    @Override
    public Database database(String connection) {
        return scope.databases().of(this, connection);
    }

    @Override
    public <T> T shared(String key, Class<T> type, Supplier<T> create) {
        return scope.ledger().shared(key, type, create);
    }

    @Override
    public ClassLoader libraries() {
        return new Libraries(scope.top().registry());
    }

    @Override
    public FlowFile find(ChildReference reference, FlowKind kind) {
        return Calls.find(scope.top(), invocation(), reference, kind);
    }

    @Override
    public Invocation invocationOf(FlowFile child, Map<String, String> values, boolean inheritsAll) {
        return Calls.invocation(scope.top(), this, child, values, inheritsAll);
    }
}
