package org.samovar.engine.inspect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.model.Node;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;

/** The variables that one file's steps or entries need and do not have, and those that they set. */
final class VariableUses {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^${}\\s]+)}|%%([\\w.]+)%%");
    private static final Pattern SET_BY_SCRIPT =
            Pattern.compile("\\bset(?:Variable|EnvironmentVar)\\(\\s*[\"']([^\"']+)");

    private final Set<String> set = new HashSet<>();
    private final Map<List<String>, Use> unset = new LinkedHashMap<>();

    /** A use is vital where the bare reference would break the run: in the name of a file, in a connection or as a number. */
    record Use(String node, String name, boolean vital) {}

    void scan(Node node, Variables variables, boolean runs) {
        Settings.forEachText(node.getSettings(), (setting, text) -> {
            if (setting.refersTo(Refers.To.NEW_VARIABLE)) {
                set.add(text);
            }
            SET_BY_SCRIPT.matcher(text).results().forEach(call -> set.add(call.group(1)));
            if (runs && setting.isExpanded()) {
                note(node, variables.expand(text), isVital(setting));
            }
        });
    }

    void scan(Node node, ConnectionSpec expanded) {
        Stream.of(expanded.host(), expanded.port(), expanded.database(), expanded.user(), expanded.password())
                .forEach(text -> note(node, text, true));
    }

    void addSet(Collection<String> names) {
        set.addAll(names);
    }

    Set<String> set() {
        return set;
    }

    List<Use> unsetApartFrom(Set<String> setElsewhere) {
        return unset.values().stream()
                .filter(use -> !set.contains(use.name) && !setElsewhere.contains(use.name))
                .toList();
    }

    /** Whether one of the node's vital settings holds a parameter that is empty until a run gives it. */
    static boolean needsEmptyParameter(Node node, Variables variables) {
        List<String> names = new ArrayList<>();
        if (node.getSettings() != null) {
            Settings.forEachText(
                    node.getSettings(), (setting, text) -> names.addAll(isVital(setting) ? names(text) : List.of()));
        }
        return names.stream().anyMatch(name -> "".equals(variables.get(name)));
    }

    private static boolean isVital(Setting setting) {
        return setting.valueType() != String.class
                        && setting.annotation(Lenient.class).isEmpty()
                || Stream.of(
                                Refers.To.FILE,
                                Refers.To.FOLDER,
                                Refers.To.REPOSITORY_FOLDER,
                                Refers.To.REPOSITORY_OBJECT,
                                Refers.To.TABLE,
                                Refers.To.SCHEMA)
                        .anyMatch(setting::refersTo);
    }

    private void note(Node node, String expanded, boolean vital) {
        for (String name : names(expanded)) {
            // A caller sets these, such as the name of the job.
            if (!name.startsWith("Internal.")) {
                unset.merge(
                        List.of(node.getName(), name),
                        new Use(node.getName(), name, vital),
                        (first, next) -> first.vital ? first : next);
            }
        }
    }

    private static List<String> names(String text) {
        return REFERENCE
                .matcher(text)
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1))
                .toList();
    }
}
