package org.samovar.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Repository;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Verdict;

/** Tells which of the files below a place can run, and why the others cannot. */
record CheckCommand(CommandLine line, Screen screen, Map<String, String> variables) {
    /** Returns the exit code. The repository may be null. */
    int run(Engine engine, Repository repository) throws IOException {
        Location place = engine.connector().files().resolve(line.value(Option.FILE));
        List<Location> files = place.isFolder() ? flowsBelow(place) : List.of(place);
        if (files.isEmpty()) {
            throw new SamovarException("There is no .ktr or .kjb file in " + place + ".");
        }
        List<Verdict> verdicts = engine.check(files, file -> {
            RunOptions options = new RunOptions().variables(variables).repository(repository);
            new Parameters(file.parameters(), line.assignments()).passTo(options);
            return options;
        });
        verdicts.stream().filter(verdict -> !verdict.findings().isEmpty()).forEach(this::print);
        long fit = verdicts.stream().filter(Verdict::canRun).count();
        screen.print(String.format(Locale.ROOT, "%d of %d files can run%n", fit, verdicts.size()));
        return (fit == verdicts.size() ? ExitCode.SUCCESS : ExitCode.FAILED).code();
    }

    private void print(Verdict verdict) {
        List<String> lines = new ArrayList<>(List.of(verdict.file() + (verdict.canRun() ? " can run" : " cannot run")));
        verdict.findings().stream()
                .sorted(Comparator.comparing(finding -> !finding.isError()))
                .forEach(finding -> lines.add((finding.isError() ? "  Problem: " : "  Note: ")
                        + (finding.node().isEmpty() ? "" : "'" + finding.node() + "': ")
                        + finding.message()));
        screen.print(String.join(System.lineSeparator(), lines) + System.lineSeparator());
    }

    private static List<Location> flowsBelow(Location folder) throws IOException {
        List<Location> flows = new ArrayList<>();
        for (Location child : folder.children()) {
            if (child.isFolder()) {
                boolean skipped = child.isHidden()
                        || child.localPath().filter(Files::isSymbolicLink).isPresent();
                flows.addAll(skipped ? List.of() : flowsBelow(child));
            } else if (Stream.of(FlowKind.values())
                    .anyMatch(kind -> kind.extension().equalsIgnoreCase("." + child.extension()))) {
                flows.add(child);
            }
        }
        return flows;
    }
}
