package org.samovar.repository.tables;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** The tables of Kettle's database repository, version 5.0. */
final class Layout {
    /** The sign after a column is its {@link Kind}. */
    private static final String TEXT = """
            R_CLUSTER: ID_CLUSTER# NAME BASE_PORT SOCKETS_BUFFER_SIZE SOCKETS_FLUSH_INTERVAL SOCKETS_COMPRESSED?
                DYNAMIC_CLUSTER?;
            R_CLUSTER_SLAVE: ID_CLUSTER_SLAVE# ID_CLUSTER# ID_SLAVE#;
            R_CONDITION: ID_CONDITION# ID_CONDITION_PARENT# NEGATED? OPERATOR LEFT_NAME CONDITION_FUNCTION
                RIGHT_NAME ID_VALUE_RIGHT#;
            R_DATABASE: ID_DATABASE# NAME ID_DATABASE_TYPE# ID_DATABASE_CONTYPE# HOST_NAME DATABASE_NAME* PORT#
                USERNAME PASSWORD SERVERNAME DATA_TBS INDEX_TBS;
            R_DATABASE_ATTRIBUTE: ID_DATABASE_ATTRIBUTE# ID_DATABASE# CODE VALUE_STR*;
            R_DATABASE_CONTYPE: ID_DATABASE_CONTYPE# CODE DESCRIPTION;
            R_DATABASE_TYPE: ID_DATABASE_TYPE# CODE DESCRIPTION;
            R_DEPENDENCY: ID_DEPENDENCY# ID_TRANSFORMATION# ID_DATABASE# TABLE_NAME FIELD_NAME;
            R_DIRECTORY: ID_DIRECTORY# ID_DIRECTORY_PARENT# DIRECTORY_NAME;
            R_ELEMENT: ID_ELEMENT# ID_ELEMENT_TYPE# NAME*;
            R_ELEMENT_ATTRIBUTE: ID_ELEMENT_ATTRIBUTE# ID_ELEMENT# ID_ELEMENT_ATTRIBUTE_PARENT# ATTR_KEY
                ATTR_VALUE*;
            R_ELEMENT_TYPE: ID_ELEMENT_TYPE# ID_NAMESPACE# NAME* DESCRIPTION*;
            R_JOB: ID_JOB# ID_DIRECTORY# NAME DESCRIPTION* EXTENDED_DESCRIPTION* JOB_VERSION JOB_STATUS#
                ID_DATABASE_LOG# TABLE_NAME_LOG CREATED_USER CREATED_DATE@ MODIFIED_USER MODIFIED_DATE@
                USE_BATCH_ID? PASS_BATCH_ID? USE_LOGFIELD? SHARED_FILE;
            R_JOBENTRY: ID_JOBENTRY# ID_JOB# ID_JOBENTRY_TYPE# NAME DESCRIPTION*;
            R_JOBENTRY_ATTRIBUTE: ID_JOBENTRY_ATTRIBUTE# ID_JOB# ID_JOBENTRY# NR# CODE VALUE_NUM~ VALUE_STR*;
            R_JOBENTRY_COPY: ID_JOBENTRY_COPY# ID_JOBENTRY# ID_JOB# ID_JOBENTRY_TYPE# NR# GUI_LOCATION_X#
                GUI_LOCATION_Y# GUI_DRAW? PARALLEL?;
            R_JOBENTRY_DATABASE: ID_JOB# ID_JOBENTRY# ID_DATABASE#;
            R_JOBENTRY_TYPE: ID_JOBENTRY_TYPE# CODE DESCRIPTION;
            R_JOB_ATTRIBUTE: ID_JOB_ATTRIBUTE# ID_JOB# NR# CODE VALUE_NUM+ VALUE_STR*;
            R_JOB_HOP: ID_JOB_HOP# ID_JOB# ID_JOBENTRY_COPY_FROM# ID_JOBENTRY_COPY_TO# ENABLED? EVALUATION?
                UNCONDITIONAL?;
            R_JOB_LOCK: ID_JOB_LOCK# ID_JOB# ID_USER# LOCK_MESSAGE* LOCK_DATE@;
            R_JOB_NOTE: ID_JOB# ID_NOTE#;
            R_LOG: ID_LOG# NAME ID_LOGLEVEL# LOGTYPE FILENAME FILEEXTENTION ADD_DATE? ADD_TIME? ID_DATABASE_LOG#
                TABLE_NAME_LOG;
            R_LOGLEVEL: ID_LOGLEVEL# CODE DESCRIPTION;
            R_NAMESPACE: ID_NAMESPACE# NAME*;
            R_NOTE: ID_NOTE# VALUE_STR* GUI_LOCATION_X# GUI_LOCATION_Y# GUI_LOCATION_WIDTH# GUI_LOCATION_HEIGHT#
                FONT_NAME* FONT_SIZE# FONT_BOLD? FONT_ITALIC? FONT_COLOR_RED# FONT_COLOR_GREEN# FONT_COLOR_BLUE#
                FONT_BACK_GROUND_COLOR_RED# FONT_BACK_GROUND_COLOR_GREEN# FONT_BACK_GROUND_COLOR_BLUE#
                FONT_BORDER_COLOR_RED# FONT_BORDER_COLOR_GREEN# FONT_BORDER_COLOR_BLUE# DRAW_SHADOW?;
            R_PARTITION: ID_PARTITION# ID_PARTITION_SCHEMA# PARTITION_ID;
            R_PARTITION_SCHEMA: ID_PARTITION_SCHEMA# NAME DYNAMIC_DEFINITION? PARTITIONS_PER_SLAVE;
            R_REPOSITORY_LOG: ID_REPOSITORY_LOG# REP_VERSION LOG_DATE@ LOG_USER OPERATION_DESC*;
            R_SLAVE: ID_SLAVE# NAME HOST_NAME PORT WEB_APP_NAME USERNAME PASSWORD PROXY_HOST_NAME PROXY_PORT
                NON_PROXY_HOSTS MASTER?;
            R_STEP: ID_STEP# ID_TRANSFORMATION# NAME DESCRIPTION* ID_STEP_TYPE# DISTRIBUTE? COPIES# GUI_LOCATION_X#
                GUI_LOCATION_Y# GUI_DRAW? COPIES_STRING;
            R_STEP_ATTRIBUTE: ID_STEP_ATTRIBUTE# ID_TRANSFORMATION# ID_STEP# NR# CODE VALUE_NUM+ VALUE_STR*;
            R_STEP_DATABASE: ID_TRANSFORMATION# ID_STEP# ID_DATABASE#;
            R_STEP_TYPE: ID_STEP_TYPE# CODE DESCRIPTION HELPTEXT;
            R_TRANSFORMATION: ID_TRANSFORMATION# ID_DIRECTORY# NAME DESCRIPTION* EXTENDED_DESCRIPTION* TRANS_VERSION
                TRANS_STATUS# ID_STEP_READ# ID_STEP_WRITE# ID_STEP_INPUT# ID_STEP_OUTPUT# ID_STEP_UPDATE#
                ID_DATABASE_LOG# TABLE_NAME_LOG USE_BATCHID? USE_LOGFIELD? ID_DATABASE_MAXDATE# TABLE_NAME_MAXDATE
                FIELD_NAME_MAXDATE OFFSET_MAXDATE~ DIFF_MAXDATE~ CREATED_USER CREATED_DATE@ MODIFIED_USER
                MODIFIED_DATE@ SIZE_ROWSET#;
            R_TRANS_ATTRIBUTE: ID_TRANS_ATTRIBUTE# ID_TRANSFORMATION# NR# CODE VALUE_NUM+ VALUE_STR*;
            R_TRANS_CLUSTER: ID_TRANS_CLUSTER# ID_TRANSFORMATION# ID_CLUSTER#;
            R_TRANS_HOP: ID_TRANS_HOP# ID_TRANSFORMATION# ID_STEP_FROM# ID_STEP_TO# ENABLED?;
            R_TRANS_LOCK: ID_TRANS_LOCK# ID_TRANSFORMATION# ID_USER# LOCK_MESSAGE* LOCK_DATE@;
            R_TRANS_NOTE: ID_TRANSFORMATION# ID_NOTE#;
            R_TRANS_PARTITION_SCHEMA: ID_TRANS_PARTITION_SCHEMA# ID_TRANSFORMATION# ID_PARTITION_SCHEMA#;
            R_TRANS_SLAVE: ID_TRANS_SLAVE# ID_TRANSFORMATION# ID_SLAVE#;
            R_TRANS_STEP_CONDITION: ID_TRANSFORMATION# ID_STEP# ID_CONDITION#;
            R_USER: ID_USER# LOGIN PASSWORD NAME DESCRIPTION ENABLED?;
            R_VALUE: ID_VALUE# NAME VALUE_TYPE VALUE_STR* IS_NULL?;
            R_VERSION: ID_VERSION# MAJOR_VERSION# MINOR_VERSION# UPGRADE_DATE@ IS_UPGRADE?;
            """;

    static final Map<String, Map<String, Kind>> TABLES = parse();

    /** What a column holds. */
    enum Kind {
        NAME("", ValueType.STRING, 255),
        TEXT("*", ValueType.STRING, 2_000_000),
        INTEGER("#", ValueType.INTEGER, 9),
        LONG("+", ValueType.INTEGER, 18),
        NUMBER("~", ValueType.NUMBER, -1),
        FLAG("?", ValueType.BOOLEAN, -1),
        DATE("@", ValueType.DATE, -1);

        private final String sign;
        private final Field field;

        Kind(String sign, ValueType type, int length) {
            this.sign = sign;
            field = Field.of("", type).withSize(length, -1);
        }

        Field field(String name) {
            return field.withName(name);
        }
    }

    private Layout() {}

    /** Empty for a table that only links others. */
    static Optional<String> key(String table) {
        return Optional.of("ID_" + table.substring("R_".length())).filter(TABLES.get(table)::containsKey);
    }

    private static Map<String, Map<String, Kind>> parse() {
        Map<String, Map<String, Kind>> tables = new LinkedHashMap<>();
        for (String table : TEXT.strip().split(";")) {
            String[] words = table.strip().split(":?\\s+");
            Map<String, Kind> columns = new LinkedHashMap<>();
            for (String word : Arrays.asList(words).subList(1, words.length)) {
                String name = word.replaceAll("\\W", "");
                columns.put(
                        name,
                        Stream.of(Kind.values())
                                .filter(kind -> word.equals(name + kind.sign))
                                .findFirst()
                                .orElseThrow());
            }
            tables.put(words[0], Collections.unmodifiableMap(columns));
        }
        return Collections.unmodifiableMap(tables);
    }
}
