package org.samovar.cli.datatest;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Registry;
import org.samovar.engine.Row;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.model.settings.DeclarationCache;

/**
 * Where data tests are made and run.
 *
 * @param options gives a file the options that every run of it starts with, anew on each call
 */
public record Bench(Engine engine, Registry registry, Function<FlowFile, RunOptions> options) {
    Slice slice(FlowFile file, List<Place> pinned, List<Place> watched) {
        return new Slice(
                file,
                pinned,
                watched,
                DeclarationCache.of(registry).declaration(registry.step("Dummy").orElseThrow()));
    }

    RunOptions optionsFor(DataTest test, FlowFile file) {
        return test.configure(options.apply(file)).discardOutputFiles();
    }

    Effects effects(DataTest test, FlowFile file) {
        return new Effects(engine, file, () -> optionsFor(test, file));
    }

    /**
     * Feeds a slice the test's inputs, and gives the rows of the places that it watches.
     *
     * @param enough asked whenever a place has got more rows than its limit; true ends the run
     * @throws SamovarException if the run fails
     */
    Map<Place, Catch> run(Slice slice, DataTest test, ToIntFunction<Place> limits, Predicate<Stream<Catch>> enough)
            throws InterruptedException {
        RunOptions prepared = optionsFor(test, slice.file());
        test.inputs().forEach(input -> prepared.feed(slice.feeder(input.place()), input.schema(), input.rows()));
        Map<Place, Catch> caught = new LinkedHashMap<>();
        Map<String, Consumer<Row>> takers = new HashMap<>();
        CompletableFuture<Void> done = new CompletableFuture<>();
        slice.taps().forEach((place, steps) -> {
            Catch rows = new Catch(place, limits.applyAsInt(place));
            caught.put(place, rows);
            Consumer<Row> taker = row -> {
                if (rows.add(row) && enough.test(caught.values().stream())) {
                    done.complete(null);
                }
            };
            steps.forEach(step -> takers.merge(step, taker, Consumer::andThen));
        });
        takers.forEach(prepared::take);
        Run run = engine.start(slice.file(), prepared);
        done.thenRun(run::cancel);
        try {
            RunResult result = run.await();
            if (!result.succeeded() && !(done.isDone() && result.errors().isEmpty())) {
                throw new SamovarException(
                        result.errors().isEmpty() ? "The run was cancelled." : String.join("\n", result.errors()));
            }
            return caught;
        } catch (InterruptedException e) {
            run.cancel();
            throw e;
        }
    }
}
