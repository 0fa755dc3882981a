package org.samovar.engine.step.document;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.FileList;

/**
 * Where a step's documents come from.
 *
 * @param step the info step whose rows name them; blank for the main input
 * @param field empty if the list names them
 */
public record DocumentSource(FileList list, String step, Optional<String> field, Set<Option> options) {
    /** How they are taken. */
    public enum Option {
        /** Otherwise it holds the document itself. */
        FIELD_NAMES_FILE,
        /** Otherwise the input's fields are passed on. */
        DROP_INPUT,
        DROP_FIELD,
        MAY_FIND_NONE,
        SKIP_EMPTY,
        SKIP_MISSING,
        ADD_TO_RESULT,
        NUMBER_EACH_FILE_ANEW
    }

    public static DocumentSource of(FileList list, boolean inField, String field) {
        return new DocumentSource(list, "", inField ? Optional.of(field) : Optional.empty(), Set.of());
    }

    public DocumentSource from(String infoStep) {
        return new DocumentSource(list, infoStep, field, options);
    }

    public DocumentSource with(Option option, boolean wanted) {
        return new DocumentSource(
                list,
                step,
                field,
                Stream.concat(options.stream(), Stream.of(option).filter(_ -> wanted))
                        .collect(Collectors.toSet()));
    }

    boolean has(Option option) {
        return options.contains(option);
    }

    /** The rows that hold or name the documents; empty if the list does. */
    Schema rows(StepContext context) {
        return field.isEmpty() ? Schema.EMPTY : step.isEmpty() ? context.input() : context.input(step);
    }

    /** Their fields that are passed on. */
    int[] kept(StepContext context) {
        Schema rows = rows(context);
        int index = field.map(rows::indexOf).orElse(-1);
        return IntStream.of(rows.positions())
                .filter(i -> !has(Option.DROP_INPUT) && !(has(Option.DROP_FIELD) && i == index))
                .toArray();
    }
}
