package org.samovar.cli;

import java.util.Locale;

/** The options of the command line. The parser and the help both read this list. */
enum Option {
    FILE("FILE", "The transformation to run: a path, or an address such as zip:etl.zip!/load.ktr"),
    PARAM("NAME=VALUE", "Sets a parameter that the transformation declares; may be repeated"),
    LEVEL("LEVEL", "Nothing, Error, Minimal, Basic (the default), Detailed, Debug or Rowlevel"),
    LOGFILE("FILE", "Also appends the log to this file"),
    LOG("FILE", "The older name of -logfile"),
    CAPTURE("FILE", "Writes the rows of every step to this file, as JSON Lines"),
    LISTPARAM("", "Lists the transformation's parameters and runs nothing"),
    NOREP("", "Uses no repository"),
    VERSION("", "Prints the version"),
    HELP("", "Prints this text"),

    SAFEMODE(Support.WITHOUT_EFFECT, ""),
    METRICS(Support.WITHOUT_EFFECT, ""),
    MAXLOGLINES(Support.WITHOUT_EFFECT, "LINES"),
    MAXLOGTIMEOUT(Support.WITHOUT_EFFECT, "MINUTES"),
    STEPNAME(Support.WITHOUT_EFFECT, "STEP"),
    COPYNUM(Support.WITHOUT_EFFECT, "COPY"),
    UUID(Support.WITHOUT_EFFECT, "ID"),

    REP(Support.NEEDS_REPOSITORY, "NAME"),
    USER(Support.NEEDS_REPOSITORY, "NAME"),
    PASS(Support.NEEDS_REPOSITORY, "PASSWORD"),
    TRUSTUSER(Support.NEEDS_REPOSITORY, "Y"),
    DIR(Support.NEEDS_REPOSITORY, "FOLDER"),
    TRANS(Support.NEEDS_REPOSITORY, "NAME"),
    LISTREP(Support.NEEDS_REPOSITORY, ""),
    LISTDIR(Support.NEEDS_REPOSITORY, ""),
    LISTTRANS(Support.NEEDS_REPOSITORY, ""),
    EXPREP(Support.NEEDS_REPOSITORY, "FILE"),

    JARFILE(Support.REFUSED, "FILE"),
    ZIP(Support.REFUSED, "BASE64"),
    INITIALDIR(Support.REFUSED, "FOLDER");

    /** What becomes of an option. */
    enum Support {
        FULL,
        /** In Kettle it only tunes logging or checks. */
        WITHOUT_EFFECT,
        /** Refused, unless -norep makes Kettle ignore it too. */
        NEEDS_REPOSITORY,
        REFUSED
    }

    private final Support support;
    private final String placeholder;
    private final String help;

    Option(String placeholder, String help) {
        this(Support.FULL, placeholder, help);
    }

    Option(Support support, String placeholder) {
        this(support, placeholder, "");
    }

    Option(Support support, String placeholder, String help) {
        this.support = support;
        this.placeholder = placeholder;
        this.help = help;
    }

    Support support() {
        return support;
    }

    boolean takesValue() {
        return !placeholder.isEmpty();
    }

    /** As the help shows it, such as {@code -file=FILE}. */
    String usage() {
        return takesValue() ? this + (this == PARAM ? ":" : "=") + placeholder : toString();
    }

    String help() {
        return help;
    }

    @Override
    public String toString() {
        return "-" + name().toLowerCase(Locale.ROOT);
    }
}
