package org.samovar.cli;

import java.util.List;
import java.util.StringJoiner;

/** The text of -help. */
final class Help {
    private static final int USAGE_WIDTH = 20;

    private Help() {}

    static String of(String synopsis, List<Option> options) {
        StringBuilder text = new StringBuilder(synopsis).append("\n\nOptions:\n");
        StringJoiner accepted = new StringJoiner(" ", "Accepted without effect:\n  ", "\n");
        StringJoiner refused = new StringJoiner(" ", "Not supported:\n  ", "\n");
        for (Option option : options) {
            switch (option.support()) {
                case FULL -> text.append(row(option.usage(), option.help()));
                case WITHOUT_EFFECT -> accepted.add(option.toString());
                case REFUSED -> refused.add(option.toString());
            }
        }
        text.append("\nAn option may also be written -name:value, -name value, /name:value or --name=value.\n\n");
        text.append(accepted).append(refused).append("\nExit codes:\n");
        for (ExitCode exit : ExitCode.values()) {
            text.append("  " + exit.code() + "  " + exit.meaning() + "\n");
        }
        return text.toString();
    }

    private static String row(String usage, String help) {
        return "  " + usage + " ".repeat(Math.max(1, USAGE_WIDTH - usage.length())) + help + "\n";
    }
}
