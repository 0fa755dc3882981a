package org.samovar.cli;

/** Kettle's exit codes, on which launch scripts act. */
enum ExitCode {
    SUCCESS(0, "The run succeeded"),
    FAILED(1, "The run failed, or Pan could not read its file"),
    UNEXPECTED(2, "An unexpected error occurred"),
    NOT_STARTED(3, "A step could not start"),
    VERSION_PRINTED(6, "The version was printed"),
    NOTHING_RUN(7, "Nothing ran: no -file, a job that cannot be read, an option that is not supported, or -listparam"),
    BAD_OPTION(8, "An option is malformed"),
    USAGE_PRINTED(9, "There were no arguments, and the usage was printed");

    private final int code;
    private final String meaning;

    ExitCode(int code, String meaning) {
        this.code = code;
        this.meaning = meaning;
    }

    int code() {
        return code;
    }

    String meaning() {
        return meaning;
    }
}
