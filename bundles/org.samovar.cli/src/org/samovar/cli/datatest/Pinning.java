package org.samovar.cli.datatest;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Secrets;
import org.samovar.engine.FlowFile;
import org.samovar.engine.QueryFields;
import org.samovar.model.Step;
import org.samovar.model.Transformation;

/**
 * Makes a test of a step from what the transformation does today. The steps that give the inputs run once, as in a preview. The
 * expected rows are then made from the pinned rows alone, so that they fit however few those are.
 *
 * @param parameters those that the bench's options set, to be kept in the test; so too the variables
 */
public record Pinning(Bench bench, FlowFile file, Map<String, String> parameters, Map<String, String> variables) {
    private static final int MOST_EXPECTED = 10_000;

    /** Why the test of this step would have to allow it to run, as words that go on from "it". The user should agree first. */
    public Optional<String> doubtAbout(String step) {
        return bench.effects(blank(Map.of(), Set.of()), file)
                .of(new Graph((Transformation) file.model()).step(step))
                .filter(effect -> !effect.isCertain())
                .map(Effects.Effect::reason);
    }

    /**
     * @param alone whether to pin the rows that reach the step, rather than those of the sources
     * @param rows the most to pin of each input
     */
    public DataTest pin(String step, boolean alone, int rows) throws IOException, InterruptedException {
        Map<String, String> declared = withoutPasswords(parameters);
        declared.keySet()
                .retainAll(
                        file.parameters().stream().map(FlowFile.Parameter::name).toList());
        declared.values().removeIf(String::isEmpty);
        DataTest blank = blank(declared, Set.of());
        Graph graph = new Graph((Transformation) file.model());
        PinPlan plan = new PinPlan(graph, bench.effects(blank, file), graph.step(step), alone);
        DataTest fed = blank(declared, plan.allowed()).with(inputs(blank, plan.inputs(), rows), List.of());
        Slice slice = new TestRunner(bench, false).prepare(fed, file, plan.expected());
        List<Table> first = outputs(slice, fed);
        List<Table> second = outputs(slice, fed);
        List<Table> expected = IntStream.range(0, first.size())
                .mapToObj(i -> steady(first.get(i), second.get(i), plan.isUnordered()))
                .toList();
        DataTest test = fed.with(fed.inputs(), expected);
        // What cannot be read back must not be written.
        DataTest.parse(test.text());
        return test;
    }

    private DataTest blank(Map<String, String> declared, Set<String> allowed) {
        return new DataTest(
                file.location().name(),
                ZoneId.systemDefault(),
                Locale.getDefault(),
                declared,
                withoutPasswords(variables),
                allowed,
                List.of(),
                List.of());
    }

    private static Map<String, String> withoutPasswords(Map<String, String> values) {
        Map<String, String> kept = new HashMap<>(values);
        kept.entrySet()
                .removeIf(entry -> Secrets.isPasswordName(entry.getKey()) || Secrets.holdsSecret(entry.getValue()));
        return kept;
    }

    private List<Table> inputs(DataTest blank, List<Place> places, int rows) throws IOException, InterruptedException {
        if (places.isEmpty()) {
            return List.of();
        }
        Slice sources = bench.slice(file, List.of(), places);
        List<Table> tables = new ArrayList<>();
        for (Catch caught : bench.run(sources, blank, _ -> rows, all -> all.allMatch(Catch::hasOverflowed))
                .values()) {
            Table table = caught.table();
            tables.add(
                    table.rows().isEmpty()
                            ? new Table(table.place(), fieldsAt(table.place(), sources, blank), List.of(), false)
                            : table);
        }
        return tables;
    }

    /** A run tells of fields only with rows. */
    private Schema fieldsAt(Place place, Slice sources, DataTest blank) throws IOException {
        Set<String> asking = sources.running().stream().map(Step::getName).collect(Collectors.toSet());
        return bench.engine()
                .inspect(sources.file(), bench.optionsFor(blank, file), new QueryFields(), asking)
                .fieldsOf(sources.taps().get(place).getFirst())
                .output()
                .parsed();
    }

    private List<Table> outputs(Slice slice, DataTest fed) throws InterruptedException {
        Map<Place, Catch> caught = bench.run(slice, fed, _ -> MOST_EXPECTED, _ -> true);
        if (caught.values().stream().anyMatch(Catch::hasOverflowed)) {
            throw new SamovarException("The step gives more than " + MOST_EXPECTED
                    + " rows, too many for a test. Pin fewer rows, or a later step.");
        }
        return caught.values().stream().map(Catch::table).toList();
    }

    /** A field in which two runs differ, as with the time or a random value, is expected to hold any value. */
    private static Table steady(Table first, Table second, boolean unordered) {
        if (first.rows().size() != second.rows().size()) {
            throw new SamovarException("Two runs on the same rows gave "
                    + first.rows().size() + " and " + second.rows().size() + " rows, so a test could not pass.");
        }
        List<List<Object>> rows =
                first.rows().stream().<List<Object>>map(ArrayList::new).toList();
        for (int field : first.schema().positions()) {
            if (!column(first, field, unordered).equals(column(second, field, unordered))) {
                rows.forEach(row -> row.set(field, row.get(field) == null ? null : Cells.Wildcard.ANY));
            }
        }
        return new Table(first.place(), first.schema(), rows, unordered);
    }

    private static List<String> column(Table table, int field, boolean sorted) {
        Cells cells = new Cells(ZoneId.systemDefault());
        List<String> texts =
                table.rows().stream().map(row -> cells.write(row.get(field))).toList();
        return sorted ? texts.stream().sorted().toList() : texts;
    }
}
