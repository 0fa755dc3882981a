package org.samovar.tests.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Server;

/**
 * One paragraph of {@code benchmark/steps.txt}, whose head describes the format.
 *
 * @param stopsEarly whether it gets only as many rows as it takes in about a second
 * @param remark what bounds its speed, if not the step's own work in memory
 */
record StepWorkload(String type, boolean stopsEarly, String remark, List<String> directives) {
    private static final Pattern DEFINITION = Pattern.compile("(?m)^define (\\w+) (.*)$");
    private static final Pattern PARAGRAPH = Pattern.compile("(?m)^time (\\S+)( stops)? ?(.*)\\R((?:.++\\R)*+)");
    private static final String EACH = "${EACH}";

    static List<StepWorkload> all() throws IOException {
        String text;
        try (InputStream in = StepWorkload.class.getResourceAsStream("/benchmark/steps.txt")) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        for (MatchResult definition :
                DEFINITION.matcher(text).results().toList().reversed()) {
            text = text.replace("${" + definition.group(1) + "}", definition.group(2));
        }
        return PARAGRAPH
                .matcher(text)
                .results()
                .map(found -> new StepWorkload(
                        found.group(1),
                        found.group(2) != null,
                        found.group(3),
                        found.group(4).lines().toList()))
                .toList();
    }

    /** The lines of a case file. */
    List<String> asCase(int rows) {
        List<String> lines = new ArrayList<>(List.of(type, ""));
        for (String directive : directives) {
            String line = directive.replace("${ROWS}", Integer.toString(rows));
            if (line.contains(EACH)) {
                IntStream.rangeClosed(1, rows).forEach(row -> lines.add(line.replace(EACH, Integer.toString(row))));
            } else {
                lines.add(line);
                if (line.matches(" *step \\w+ Sales( copy)?")) {
                    lines.add(" ".repeat(line.indexOf("step") + 2) + Ktr.tag("count", rows));
                }
            }
        }
        return lines;
    }

    Optional<Server> database() {
        return Stream.of(Server.values())
                .filter(server -> directives.contains("database " + server))
                .findFirst();
    }

    boolean canRun() {
        return database().map(Server.running()::contains).orElse(true);
    }

    boolean needsServers() {
        return directives.stream().anyMatch(line -> line.contains("${SERVER_"));
    }
}
