package org.samovar.engine.step;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Database;

/** A bound step: the layout of its output, its nature, and how to start it. From these the engine schedules it. */
public final class Plan {
    private final Nature nature;
    private final Schema output;
    private Schema rejected;
    private final Starter<? extends Operator> starter;
    private final Map<String, List<String>> neededOrders = new LinkedHashMap<>();
    private final Map<String, Schema> sent = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> awaitedTargets = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private List<String> sortedBy;
    private Schema guess = Schema.EMPTY;
    private Function<Database, Schema> description;
    private boolean keepsOrder;
    private boolean tentative;

    /** What the engine may do with a step. */
    public enum Nature {
        /** Fuse it with its neighbours and run it on several batches at once. */
        PER_ROW,
        /** Fuse it, prepare several batches at once, and merge the parts in order. */
        PARTWISE,
        /** Fuse it, but give it one batch at a time, in order. */
        SEQUENTIAL,
        /** Give it a thread of its own. */
        PULLING
    }

    /** Makes a step's running state. It is called once, before the first row, and may read the step's info inputs. */
    @FunctionalInterface
    public interface Starter<T extends Operator> {
        T start(StepRun run) throws IOException;
    }

    private Plan(Nature nature, Schema output, Starter<? extends Operator> starter) {
        this.nature = nature;
        keepsOrder = nature != Nature.PULLING;
        this.output = output;
        this.starter = starter;
    }

    public static Plan perRow(Schema output, Operator.PerRow operator) {
        return perRowAfter(output, _ -> operator);
    }

    /** For a per-row step that first needs something of the run, such as a look-up table. */
    public static Plan perRowAfter(Schema output, Starter<Operator.PerRow> starter) {
        return new Plan(Nature.PER_ROW, output, starter);
    }

    public static Plan partwise(Schema output, Starter<Operator.Partwise<?>> starter) {
        return new Plan(Nature.PARTWISE, output, starter);
    }

    public static Plan sequential(Schema output, Starter<Operator.Sequential> starter) {
        return new Plan(Nature.SEQUENTIAL, output, starter);
    }

    /** For sources, and for steps that choose between inputs, sleep or wait. */
    public static Plan pulling(Schema output, Operator.Pulling operator) {
        return new Plan(Nature.PULLING, output, _ -> operator);
    }

    /** For a step that learns its layout as it runs, and then calls {@link Source#declare}. */
    public static Plan pullingUnknown(Operator.Pulling operator) {
        return pulling(null, operator);
    }

    /** Gives the layout of rejected rows, where that is not the layout of the main input. */
    public Plan rejecting(Schema rows) {
        rejected = rows;
        return this;
    }

    /** Gives the layout of the hop to one target of a step that {@link SendsApart}. Other hops carry no rows. */
    public Plan sending(String target, Schema rows) {
        sent.put(target, rows);
        return this;
    }

    /** Like {@link #sending}, where the first rows decide. An editor assumes this layout, and so does a run without rows. */
    public Plan sendingLike(String target, Schema assumed) {
        awaitedTargets.add(target);
        return sending(target, assumed);
    }

    /** Tells an editor that the output is in the order of these fields. */
    public Plan sorting(List<String> fields) {
        sortedBy = fields;
        return this;
    }

    /** Tells an editor that the rows of an info step, or if that is blank the main input, must be in that order. */
    public Plan needingOrder(String infoStep, List<String> fields) {
        neededOrders.put(infoStep, fields);
        return this;
    }

    /** Tells an editor that a pulling step passes its rows on in their order. */
    public Plan keepingOrder() {
        keepsOrder = true;
        return this;
    }

    /** Tells an editor how to learn the layout of a {@link DatabaseStep} from its database, and what to assume till then. */
    public Plan describedBy(Function<Database, Schema> question, Schema assumed) {
        description = question;
        return assuming(assumed);
    }

    /** Tells an editor what to assume of a layout that is known only at run time. */
    public Plan assuming(Schema assumed) {
        guess = assumed;
        return this;
    }

    /** Tells an editor that the rows of a real caller may have other fields. */
    public Plan tentative() {
        tentative = true;
        return this;
    }

    public boolean isTentative() {
        return tentative;
    }

    public boolean keepsOrder() {
        return keepsOrder;
    }

    public Optional<Function<Database, Schema>> description() {
        return Optional.ofNullable(description);
    }

    public Map<String, Schema> sent() {
        return Collections.unmodifiableMap(sent);
    }

    public Set<String> awaitedTargets() {
        return Collections.unmodifiableSet(awaitedTargets);
    }

    public Schema guess() {
        return guess;
    }

    public Optional<List<String>> sortedBy() {
        return Optional.ofNullable(sortedBy);
    }

    public Map<String, List<String>> neededOrders() {
        return Collections.unmodifiableMap(neededOrders);
    }

    public Nature nature() {
        return nature;
    }

    /** Empty if the layout is known only at run time. */
    public Optional<Schema> output() {
        return Optional.ofNullable(output);
    }

    public Optional<Schema> rejected() {
        return Optional.ofNullable(rejected);
    }

    public Operator start(StepRun run) throws IOException {
        return starter.start(run);
    }
}
