package org.samovar.script.javascript;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;
import org.samovar.script.JavaValues;

/**
 * Which fields a script touches. The others pass it by as columns.
 *
 * @param bound the input's fields that the script names
 * @param primitive by the input's fields, whether it is bound without the object that Kettle wraps it in
 * @param read those that are taken from each row: all, if the script can reach the row as a whole
 * @param targets the output's field for each variable
 * @param written the output's fields that are built anew
 */
record RowLayout(
        Schema output,
        int[] bound,
        boolean[] primitive,
        int[] read,
        boolean reachesRow,
        List<String> variables,
        int[] targets,
        int[] written) {
    private static final List<String> WAYS_TO_THE_ROW = List.of("row", "createRowCopy", "putRow", "LoadScriptFile");

    static RowLayout of(JavaScript settings, StepContext step) {
        Schema input = step.input();
        String code = settings.tab(JavaScript.When.FOR_EACH_ROW).code();
        String allCode = Stream.concat(
                        Stream.of(
                                        JavaScript.When.BEFORE_THE_FIRST_ROW,
                                        JavaScript.When.FOR_EACH_ROW,
                                        JavaScript.When.AFTER_THE_LAST_ROW)
                                .map(when -> settings.tab(when).syntax().withoutComments()),
                        settings.scripts().stream()
                                .filter(tab -> tab.when() == JavaScript.When.WHEN_ANOTHER_LOADS_IT)
                                .map(JavaScript.Tab::code))
                .collect(Collectors.joining("\n"));
        boolean reachesRow = WAYS_TO_THE_ROW.stream().anyMatch(name -> JavaValues.names(allCode, name));
        int[] bound = IntStream.of(input.positions())
                .filter(i -> JavaValues.names(code, input.field(i).name()))
                .toArray();
        int[] read = reachesRow ? input.positions() : bound;
        int[] changeable = reachesRow || settings.results().compatible() ? read : new int[0];
        Schema output = input.parsed(changeable);
        List<JavaScript.Variable> variables = settings.results().fields().stream()
                .filter(each -> !each.name().isEmpty())
                .toList();
        int[] targets = new int[variables.size()];
        for (int i = 0; i < targets.length; i++) {
            JavaScript.Variable each = variables.get(i);
            String name = each.rename().isEmpty() ? each.name() : each.rename();
            if (each.type() == ValueType.NONE) {
                throw new OnFirstRowException("The field '" + name + "' has no type.", null);
            }
            targets[i] =
                    !each.replace() ? output.size() : input.indexOf(input.find(each.name()) >= 0 ? each.name() : name);
            Field field = (each.replace()
                            ? input.field(targets[i]).parsed().withType(each.type())
                            : step.conversions().newField(name, each.type()))
                    .withSize(each.length(), each.precision());
            output = each.replace() ? output.with(targets[i], field) : output.plus(field);
        }
        return new RowLayout(
                output,
                bound,
                primitives(settings, input),
                read,
                reachesRow,
                variables.stream().map(JavaScript.Variable::name).toList(),
                targets,
                IntStream.concat(IntStream.of(changeable), IntStream.of(targets))
                        .distinct()
                        .sorted()
                        .toArray());
    }

    /** The start and end scripts can reach fields and define functions, so it takes a script that stands alone. */
    private static boolean[] primitives(JavaScript settings, Schema input) {
        boolean[] primitive = new boolean[input.size()];
        if (!settings.results().compatible()
                && settings.tab(JavaScript.When.BEFORE_THE_FIRST_ROW).code().isBlank()
                && settings.tab(JavaScript.When.AFTER_THE_LAST_ROW).code().isBlank()) {
            Set<String> names =
                    settings.tab(JavaScript.When.FOR_EACH_ROW).syntax().primitivesAmong(input.names());
            settings.results().fields().forEach(variable -> names.remove(variable.name()));
            for (int i = 0; i < primitive.length; i++) {
                Field field = input.field(i);
                primitive[i] = names.contains(field.name())
                        && (field.type() == ValueType.STRING
                                || field.type() == ValueType.NUMBER
                                || field.type() == ValueType.INTEGER);
            }
        }
        return primitive;
    }
}
