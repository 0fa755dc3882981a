package org.samovar.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.samovar.engine.FlowKind;

/** The two commands, and how they differ. */
enum Tool {
    PAN("Pan", FlowKind.TRANSFORMATION, Option.TRANS, Option.LISTTRANS, ExitCode.FAILED),
    KITCHEN("Kitchen", FlowKind.JOB, Option.JOB, Option.LISTJOBS, ExitCode.NOTHING_RUN);

    private final String title;
    private final FlowKind kind;
    private final Option nameOption;
    private final Option listOption;
    private final ExitCode notLoaded;

    Tool(String title, FlowKind kind, Option nameOption, Option listOption, ExitCode notLoaded) {
        this.title = title;
        this.kind = kind;
        this.nameOption = nameOption;
        this.listOption = listOption;
        this.notLoaded = notLoaded;
    }

    FlowKind kind() {
        return kind;
    }

    /** The option that names an object of a repository. */
    Option nameOption() {
        return nameOption;
    }

    Option listOption() {
        return listOption;
    }

    ExitCode notLoaded() {
        return notLoaded;
    }

    /** All but those of the other command. */
    List<Option> options() {
        Tool other = this == PAN ? KITCHEN : PAN;
        List<Option> options = new ArrayList<>(List.of(Option.values()));
        options.removeAll(List.of(other.nameOption, other.listOption));
        return options;
    }

    String synopsis() {
        return "Usage: " + title.toLowerCase(Locale.ROOT) + ".sh -file=FILE [OPTION]... [ARGUMENT]...\nRuns a Kettle "
                + kind + " (" + kind.extension() + ").";
    }

    @Override
    public String toString() {
        return title;
    }
}
