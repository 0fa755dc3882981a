package org.samovar.cli.diff;

import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.samovar.cli.text.Quoting;

/** Changes as plain text. */
public final class ChangeReport {
    private ChangeReport() {}

    public static String of(List<Change> changes) {
        StringBuilder text = new StringBuilder();
        for (Change change : changes) {
            text.append(heading(change)).append('\n');
            // Of a part that is gone, nobody needs the settings.
            if (change.fate() != Change.Fate.REMOVED) {
                change.details()
                        .forEach(detail ->
                                text.append("    ").append(line(detail)).append('\n'));
            }
        }
        return changes.isEmpty() ? "No difference in meaning.\n" : text.toString();
    }

    private static String heading(Change change) {
        String part = StringUtils.capitalize(change.kind().name().toLowerCase(Locale.ROOT))
                + (change.oldName().isEmpty() ? "" : " '" + Quoting.visible(change.oldName()) + "'");
        return switch (change.fate()) {
            case ADDED -> "+ " + part + " added";
            case REMOVED -> "- " + part + " removed";
            case RENAMED -> "~ " + part + " renamed to '" + Quoting.visible(change.name()) + "'";
            case CHANGED -> "~ " + part + " changed";
        };
    }

    private static String line(Change.Detail detail) {
        String setting = Quoting.visible(detail.setting()) + ": ";
        if (detail.before() == null || detail.after() == null) {
            return detail.before() == null
                    ? "+ " + setting + show(detail.after())
                    : "- " + setting + show(detail.before());
        }
        return "~ " + setting + show(detail.before()) + " -> " + show(detail.after());
    }

    /** In quotes only where it could be misread without. */
    public static String show(String value) {
        return value.isEmpty() || value.contains(" -> ") || !Quoting.isPlain(value) ? Quoting.quote(value) : value;
    }
}
