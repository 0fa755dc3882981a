package org.samovar.flow.system;

import org.samovar.core.value.ValueType;

/** What Get system info can tell, under its name in Kettle's XML. */
public enum Fact {
    NONE("-", Subject.RUN, ValueType.STRING),
    NOW("system date (variable)", Subject.RUN, ValueType.DATE),
    RUN_START("system date (fixed)", Subject.RUN, ValueType.DATE),
    RANGE_START("start date range", Subject.RUN, ValueType.DATE),
    RANGE_END("end date range", Subject.RUN, ValueType.DATE),
    JOB_RANGE_START("job start date range", Subject.RUN, ValueType.DATE),
    JOB_RANGE_END("job end date range", Subject.RUN, ValueType.DATE),
    YESTERDAY_START("yesterday start", Subject.PERIOD, ValueType.DATE),
    YESTERDAY_END("yesterday end", Subject.PERIOD, ValueType.DATE),
    TODAY_START("today start", Subject.PERIOD, ValueType.DATE),
    TODAY_END("today end", Subject.PERIOD, ValueType.DATE),
    TOMORROW_START("tomorrow start", Subject.PERIOD, ValueType.DATE),
    TOMORROW_END("tomorrow end", Subject.PERIOD, ValueType.DATE),
    LAST_WEEK_START("last week start", Subject.PERIOD, ValueType.DATE),
    LAST_WEEK_END("last week end", Subject.PERIOD, ValueType.DATE),
    LAST_WEEK_OPEN_END("last week open end", Subject.PERIOD, ValueType.DATE),
    LAST_WEEK_START_US("last week start us", Subject.PERIOD, ValueType.DATE),
    LAST_WEEK_END_US("last week end us", Subject.PERIOD, ValueType.DATE),
    THIS_WEEK_START("this week start", Subject.PERIOD, ValueType.DATE),
    THIS_WEEK_END("this week end", Subject.PERIOD, ValueType.DATE),
    THIS_WEEK_OPEN_END("this week open end", Subject.PERIOD, ValueType.DATE),
    THIS_WEEK_START_US("this week start us", Subject.PERIOD, ValueType.DATE),
    THIS_WEEK_END_US("this week end us", Subject.PERIOD, ValueType.DATE),
    NEXT_WEEK_START("next week start", Subject.PERIOD, ValueType.DATE),
    NEXT_WEEK_END("next week end", Subject.PERIOD, ValueType.DATE),
    NEXT_WEEK_OPEN_END("next week open end", Subject.PERIOD, ValueType.DATE),
    NEXT_WEEK_START_US("next week start us", Subject.PERIOD, ValueType.DATE),
    NEXT_WEEK_END_US("next week end us", Subject.PERIOD, ValueType.DATE),
    LAST_MONTH_START("last month start", Subject.PERIOD, ValueType.DATE),
    LAST_MONTH_END("last month end", Subject.PERIOD, ValueType.DATE),
    THIS_MONTH_START("this month start", Subject.PERIOD, ValueType.DATE),
    THIS_MONTH_END("this month end", Subject.PERIOD, ValueType.DATE),
    NEXT_MONTH_START("next month start", Subject.PERIOD, ValueType.DATE),
    NEXT_MONTH_END("next month end", Subject.PERIOD, ValueType.DATE),
    PREV_QUARTER_START("prev quarter start", Subject.PERIOD, ValueType.DATE),
    PREV_QUARTER_END("prev quarter end", Subject.PERIOD, ValueType.DATE),
    THIS_QUARTER_START("this quarter start", Subject.PERIOD, ValueType.DATE),
    THIS_QUARTER_END("this quarter end", Subject.PERIOD, ValueType.DATE),
    NEXT_QUARTER_START("next quarter start", Subject.PERIOD, ValueType.DATE),
    NEXT_QUARTER_END("next quarter end", Subject.PERIOD, ValueType.DATE),
    PREV_YEAR_START("prev year start", Subject.PERIOD, ValueType.DATE),
    PREV_YEAR_END("prev year end", Subject.PERIOD, ValueType.DATE),
    THIS_YEAR_START("this year start", Subject.PERIOD, ValueType.DATE),
    THIS_YEAR_END("this year end", Subject.PERIOD, ValueType.DATE),
    NEXT_YEAR_START("next year start", Subject.PERIOD, ValueType.DATE),
    NEXT_YEAR_END("next year end", Subject.PERIOD, ValueType.DATE),
    ARGUMENT_1("command line argument 1", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_2("command line argument 2", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_3("command line argument 3", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_4("command line argument 4", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_5("command line argument 5", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_6("command line argument 6", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_7("command line argument 7", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_8("command line argument 8", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_9("command line argument 9", Subject.ARGUMENT, ValueType.STRING),
    ARGUMENT_10("command line argument 10", Subject.ARGUMENT, ValueType.STRING),
    COPY("copy of step", Subject.RUN, ValueType.INTEGER),
    NAME("transformation name", Subject.RUN, ValueType.STRING),
    FILE_NAME("transformation file name", Subject.RUN, ValueType.STRING),
    MODIFIED_USER("User modified", Subject.RUN, ValueType.STRING),
    MODIFIED_DATE("Date modified", Subject.RUN, ValueType.DATE),
    BATCH_ID("batch ID", Subject.RUN, ValueType.INTEGER),
    JOB_BATCH_ID("job batch ID", Subject.RUN, ValueType.INTEGER),
    VERSION("kettle version", Subject.RUN, ValueType.STRING),
    BUILD_VERSION("kettle build version", Subject.RUN, ValueType.STRING),
    BUILD_DATE("kettle build date", Subject.RUN, ValueType.DATE),
    HOSTNAME("Hostname", Subject.MACHINE, ValueType.STRING),
    REAL_HOSTNAME("Hostname real", Subject.MACHINE, ValueType.STRING),
    IP_ADDRESS("IP address", Subject.MACHINE, ValueType.STRING),
    PID("Current PID", Subject.MACHINE, ValueType.INTEGER),
    MAX_MEMORY("jvm max memory", Subject.MACHINE, ValueType.INTEGER),
    TOTAL_MEMORY("jvm total memory", Subject.MACHINE, ValueType.INTEGER),
    FREE_MEMORY("jvm free memory", Subject.MACHINE, ValueType.INTEGER),
    AVAILABLE_MEMORY("jvm available memory", Subject.MACHINE, ValueType.INTEGER),
    PROCESSORS("available processors", Subject.MACHINE, ValueType.INTEGER),
    CPU_TIME("jvm cpu time", Subject.MACHINE, ValueType.INTEGER),
    PHYSICAL_MEMORY("total physical memory size", Subject.MACHINE, ValueType.INTEGER),
    SWAP_SPACE("total swap space size", Subject.MACHINE, ValueType.INTEGER),
    VIRTUAL_MEMORY("committed virtual memory size", Subject.MACHINE, ValueType.INTEGER),
    FREE_PHYSICAL_MEMORY("free physical memory size", Subject.MACHINE, ValueType.INTEGER),
    FREE_SWAP_SPACE("free swap space size", Subject.MACHINE, ValueType.INTEGER),
    RESULT_SUCCESS("previous result result", Subject.RESULT, ValueType.BOOLEAN),
    RESULT_EXIT_STATUS("previous result exist status", Subject.RESULT, ValueType.INTEGER),
    RESULT_ENTRY("previous result entry nr", Subject.RESULT, ValueType.INTEGER),
    RESULT_ERRORS("previous result nr errors", Subject.RESULT, ValueType.INTEGER),
    LINES_INPUT("previous result nr lines input", Subject.RESULT, ValueType.INTEGER),
    LINES_OUTPUT("previous result nr lines output", Subject.RESULT, ValueType.INTEGER),
    LINES_READ("previous result nr lines read", Subject.RESULT, ValueType.INTEGER),
    LINES_UPDATED("previous result nr lines updated", Subject.RESULT, ValueType.INTEGER),
    LINES_WRITTEN("previous result nr lines written", Subject.RESULT, ValueType.INTEGER),
    LINES_DELETED("previous result nr lines deleted", Subject.RESULT, ValueType.INTEGER),
    LINES_REJECTED("previous result nr lines rejected", Subject.RESULT, ValueType.INTEGER),
    RESULT_ROWS("previous result nr rows", Subject.RESULT, ValueType.INTEGER),
    RESULT_STOPPED("previous result is stopped", Subject.RESULT, ValueType.BOOLEAN),
    RESULT_FILES("previous result nr files", Subject.RESULT, ValueType.INTEGER),
    RESULT_FILES_RETRIEVED("previous result nr files retrieved", Subject.RESULT, ValueType.INTEGER),
    RESULT_LOG("previous result log text", Subject.RESULT, ValueType.STRING);

    enum Subject {
        RUN,
        PERIOD,
        ARGUMENT,
        MACHINE,
        RESULT
    }

    private final String kettleName;
    private final Subject subject;
    private final ValueType type;

    Fact(String kettleName, Subject subject, ValueType type) {
        this.kettleName = kettleName;
        this.subject = subject;
        this.type = type;
    }

    Subject subject() {
        return subject;
    }

    ValueType type() {
        return type;
    }

    @Override
    public String toString() {
        return kettleName;
    }
}
