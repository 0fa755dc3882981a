package org.samovar.cli.datatest;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.samovar.cli.text.Quoting;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.engine.RunOptions;

/**
 * Rows that go into a transformation, and rows that must come out.
 *
 * @param transformation its path from the test's folder
 * @param allowed steps that may run although they might reach outside
 */
public record DataTest(
        String transformation,
        ZoneId zone,
        Locale locale,
        Map<String, String> parameters,
        Map<String, String> variables,
        Set<String> allowed,
        List<Table> inputs,
        List<Table> expected) {
    public static final String EXTENSION = ".datatest";

    static final String HEADING = "samovar data test";
    static final int VERSION = 1;

    /** @throws SamovarException with the line of a mistake */
    public static DataTest read(Path file) throws IOException {
        try {
            return parse(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new SamovarException("The file is not in UTF-8.", e);
        }
    }

    public static DataTest parse(String text) {
        return new TestParser().parse(text);
    }

    Path transformationOf(Path file) {
        return file.toAbsolutePath().resolveSibling(transformation).normalize();
    }

    /** Its own parameters and variables replace those that the options have. */
    RunOptions configure(RunOptions options) {
        parameters.forEach(options::parameter);
        return options.variables(variables);
    }

    DataTest with(List<Table> newInputs, List<Table> newExpected) {
        return new DataTest(transformation, zone, locale, parameters, variables, allowed, newInputs, newExpected);
    }

    /** The content of its file. */
    public String text() {
        List<String> lines = new ArrayList<>(List.of(
                HEADING + " " + VERSION,
                "transformation " + Quoting.word(transformation),
                "zone " + zone,
                "locale " + locale.toLanguageTag()));
        new TreeMap<>(parameters)
                .forEach((name, value) -> lines.add("parameter " + Quoting.word(name) + " " + Quoting.word(value)));
        new TreeMap<>(variables)
                .forEach((name, value) -> lines.add("variable " + Quoting.word(name) + " " + Quoting.word(value)));
        new TreeSet<>(allowed).forEach(step -> lines.add("allow " + Quoting.quote(step)));
        for (Table input : inputs) {
            write("input " + input.place(), input, lines);
            for (Field field : input.schema().fields()) {
                List<String> words = FieldFormat.wordsOf(field);
                // Fields of one name take their formats in turn.
                if (!words.isEmpty()
                        || input.schema().names().stream()
                                        .filter(field.name()::equals)
                                        .count()
                                > 1) {
                    lines.add(
                            ("  format " + Quoting.word(field.name()) + " " + String.join(" ", words)).stripTrailing());
                }
            }
        }
        expected.forEach(
                table -> write("expect " + table.place() + (table.anyOrder() ? " any-order" : ""), table, lines));
        return String.join("\n", lines) + "\n";
    }

    private void write(String heading, Table table, List<String> lines) {
        lines.addAll(List.of("", heading));
        if (table.schema().size() > 0 || !table.rows().isEmpty()) {
            table.lines(table.rows(), new Cells(zone)).forEach(line -> lines.add("  " + line));
        }
    }
}
