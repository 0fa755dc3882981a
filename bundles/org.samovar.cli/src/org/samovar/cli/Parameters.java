package org.samovar.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.text.Nearest;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;

/** The values of -param, matched with the parameters that a file declares. */
final class Parameters {
    private final List<FlowFile.Parameter> declared;
    private final Map<String, String> values = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    Parameters(List<FlowFile.Parameter> declared, List<String> assignments) {
        this.declared = declared;
        List<String> names = new ArrayList<>();
        for (FlowFile.Parameter parameter : declared) {
            names.add(parameter.name());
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
        for (FlowFile.Parameter parameter : declared) {
            if (name.equals(parameter.name())) {
                String value = values.getOrDefault(name, "");
                return value.isEmpty() ? parameter.defaultValue() : value;
            }
        }
        return undeclared;
    }

    /** One line for each declared parameter, in the shape of Kettle's -listparam. */
    String listing() {
        StringBuilder lines = new StringBuilder();
        for (FlowFile.Parameter parameter : declared) {
            String name = parameter.name();
            String fallback = parameter.defaultValue();
            lines.append("Parameter: " + name + "=" + values.getOrDefault(name, ""));
            lines.append(fallback.isEmpty() ? "" : ", default=" + fallback);
            lines.append(" : " + parameter.description() + System.lineSeparator());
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
}
