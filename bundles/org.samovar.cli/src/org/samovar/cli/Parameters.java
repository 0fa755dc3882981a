package org.samovar.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.engine.RunOptions;
import org.samovar.model.Parameter;

/** The values of -param, matched with the parameters that a file declares. */
final class Parameters {
    private final List<Parameter> declared;
    private final Map<String, String> values = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    Parameters(List<Parameter> declared, List<String> assignments) {
        this.declared = declared;
        List<String> names = new ArrayList<>();
        for (Parameter parameter : declared) {
            names.add(text(parameter.getName()));
        }
        for (String assignment : assignments) {
            assign(assignment, names);
        }
    }

    List<String> warnings() {
        return warnings;
    }

    void passTo(RunOptions options) {
        for (Map.Entry<String, String> value : values.entrySet()) {
            options.parameter(value.getKey(), value.getValue());
        }
    }

    /** A declared parameter's value, or else its default; for any other name, the given text. */
    String valueOr(String name, String undeclared) {
        for (Parameter parameter : declared) {
            if (name.equals(parameter.getName())) {
                String value = values.getOrDefault(name, "");
                return value.isEmpty() ? text(parameter.getDefaultValue()) : value;
            }
        }
        return undeclared;
    }

    /** One line for each declared parameter, in the shape of Kettle's -listparam. */
    String listing() {
        StringBuilder lines = new StringBuilder();
        for (Parameter parameter : declared) {
            String name = text(parameter.getName());
            String fallback = text(parameter.getDefaultValue());
            lines.append("Parameter: " + name + "=" + values.getOrDefault(name, ""));
            lines.append(fallback.isEmpty() ? "" : ", default=" + fallback);
            lines.append(" : " + text(parameter.getDescription()) + System.lineSeparator());
        }
        return lines.toString();
    }

    private void assign(String assignment, List<String> names) {
        // A colon ends the name too, unless it is part of a declared one.
        int equals = assignment.indexOf('=');
        boolean endsAtEquals =
                equals > 0 && names.contains(assignment.substring(0, equals).trim());
        int end = endsAtEquals ? equals : CommandLine.separatorIn(assignment);
        String name = assignment.substring(0, end).trim();
        if (!names.contains(name)) {
            String hint = names.isEmpty() ? "It declares none." : Nearest.hint(name, names);
            warnings.add("The file declares no parameter " + name + ", so it is not set. " + hint);
        } else if (values.putIfAbsent(name, assignment.substring(end + 1)) != null) {
            warnings.add("The parameter " + name + " is given twice. The first value counts.");
        }
    }

    private static String text(String value) {
        return value == null ? "" : value;
    }
}
