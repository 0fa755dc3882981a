package org.samovar.cli;

import java.util.Locale;

/** The options of the command line. The parser and the help both read this list. */
enum Option {
    FILE("FILE", "What to run: a path, or an address such as zip:etl.zip!/load.kjb"),
    PARAM("NAME=VALUE", "Sets a parameter that the file declares; may be repeated"),
    LEVEL("LEVEL", "Nothing, Error, Minimal, Basic (the default), Detailed, Debug or Rowlevel"),
    LOGFILE("FILE", "Also appends the log to this file"),
    LOG("FILE", "The older name of -logfile"),
    CAPTURE("FILE", "Pan only: writes the rows of every step to this file, as JSON Lines"),
    CHECK("", "Tells what keeps -file, or the files in that folder, from running, and runs nothing"),
    TEST("", "Runs the data tests of -file, which is a folder, a test or a transformation"),
    JUNIT("FILE", "With -test: writes the results to this file, as JUnit XML"),
    DIFF("", "Tells how the two files that follow differ in meaning, and runs nothing"),
    LISTPARAM("", "Lists the file's parameters and runs nothing"),
    REP("NAME", "A repository of repositories.xml; KETTLE_REPOSITORY names the default"),
    USER("NAME", "The repository's user, which a file repository does not check"),
    PASS("PASSWORD", "That user's password"),
    DIR("FOLDER", "The folder in the repository; / by default"),
    TRANS("NAME", "The repository's transformation to run"),
    JOB("NAME", "The repository's job to run"),
    LISTREP("", "Lists the repositories"),
    LISTDIR("", "Lists the folders in -dir"),
    LISTTRANS("", "Lists the transformations in -dir"),
    LISTJOBS("", "Lists the jobs in -dir"),
    EXPREP("FILE", "Exports all that is below -dir to this file, and runs nothing"),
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

    TRUSTUSER(Support.WITHOUT_EFFECT, "Y"),

    EXPORT(Support.REFUSED, "FILE"),
    JARFILE(Support.REFUSED, "FILE"),
    ZIP(Support.REFUSED, "BASE64"),
    INITIALDIR(Support.REFUSED, "FOLDER");

    /** What becomes of an option. */
    enum Support {
        FULL,
        /** In Kettle it only tunes logging or checks. */
        WITHOUT_EFFECT,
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
