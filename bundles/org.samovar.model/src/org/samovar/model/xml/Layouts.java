package org.samovar.model.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EClass;
import org.samovar.model.ModelPackage;
import org.samovar.model.ModelPackage.Literals;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;

/** The slots of each class, in the order in which they are read and written: nodes come before what names them. */
final class Layouts {
    private final Map<EClass, List<Slot>> known = new HashMap<>();

    List<Slot> of(EClass eClass) {
        List<Slot> slots = known.get(eClass);
        if (slots == null) {
            slots = eClass.getEPackage() == ModelPackage.eINSTANCE ? fixed(eClass) : declared(eClass);
            known.put(eClass, slots);
        }
        return slots;
    }

    private static List<Slot> declared(EClass eClass) {
        List<Slot> slots = new ArrayList<>();
        for (Setting setting : Declaration.of(eClass).settings()) {
            slots.add(new Slot(setting));
        }
        return slots;
    }

    private static List<Slot> fixed(EClass eClass) {
        return switch (eClass.getClassifierID()) {
            case ModelPackage.TRANSFORMATION -> transformation();
            case ModelPackage.JOB -> job();
            case ModelPackage.STEP -> step();
            case ModelPackage.JOB_ENTRY -> jobEntry();
            case ModelPackage.HOP -> hop();
            case ModelPackage.JOB_HOP -> jobHop();
            case ModelPackage.ERROR_HANDLING -> errorHandling();
            case ModelPackage.NOTE -> note();
            case ModelPackage.PARAMETER -> parameter();
            case ModelPackage.CONNECTION -> connection();
            case ModelPackage.CONNECTION_ATTRIBUTE -> connectionAttribute();
            case ModelPackage.LOG_TABLE -> logTable();
            case ModelPackage.LOG_FIELD -> logField();
            case ModelPackage.PARTITION_SCHEMA ->
                List.of(
                        new Slot(Literals.PARTITION_SCHEMA__NAME, "name"),
                        new Slot(Literals.PARTITION_SCHEMA__PARTITIONS, "partition"));
            case ModelPackage.PARTITION -> List.of(new Slot(Literals.PARTITION__ID, "id"));
            default -> throw new IllegalArgumentException(eClass.getName() + " has no place in Kettle's XML");
        };
    }

    private static List<Slot> transformation() {
        return List.of(
                new Slot(Literals.FLOW__NAME, "info/name"),
                new Slot(Literals.FLOW__DESCRIPTION, "info/description"),
                new Slot(Literals.FLOW__EXTENDED_DESCRIPTION, "info/extended_description"),
                new Slot(Literals.FLOW__VERSION, "info/trans_version"),
                new Slot(Literals.FLOW__STATUS, "info/trans_status"),
                new Slot(Literals.FLOW__DIRECTORY, "info/directory"),
                new Slot(Literals.FLOW__CREATED_USER, "info/created_user"),
                new Slot(Literals.FLOW__CREATED_DATE, "info/created_date"),
                new Slot(Literals.FLOW__MODIFIED_USER, "info/modified_user"),
                new Slot(Literals.FLOW__MODIFIED_DATE, "info/modified_date"),
                new Slot(Literals.FLOW__SHARED_OBJECTS_FILE, "info/shared_objects_file"),
                new Slot(Literals.FLOW__PARAMETERS, "info/parameters/parameter"),
                new Slot(Literals.FLOW__NOTES, "notepads/notepad"),
                new Slot(Literals.FLOW__CONNECTIONS, "connection"),
                new Slot(Literals.TRANSFORMATION__TYPE, "info/trans_type"),
                new Slot(Literals.TRANSFORMATION__TRANSACTIONAL, "info/unique_connections"),
                new Slot(Literals.TRANSFORMATION__MAX_DATE_CONNECTION, "info/maxdate/connection"),
                new Slot(Literals.TRANSFORMATION__MAX_DATE_TABLE, "info/maxdate/table"),
                new Slot(Literals.TRANSFORMATION__MAX_DATE_FIELD, "info/maxdate/field"),
                new Slot(Literals.TRANSFORMATION__MAX_DATE_OFFSET, "info/maxdate/offset"),
                new Slot(Literals.TRANSFORMATION__MAX_DATE_DIFFERENCE, "info/maxdate/maxdiff"),
                new Slot(Literals.FLOW__RUN_LOG, "info/log/trans-log-table"),
                new Slot(Literals.FLOW__OLD_LOG_CONNECTION, "info/log/connection"),
                new Slot(Literals.FLOW__OLD_LOG_TABLE, "info/log/table"),
                new Slot(Literals.TRANSFORMATION__PERFORMANCE_LOG, "info/log/perf-log-table"),
                new Slot(Literals.FLOW__CHANNEL_LOG, "info/log/channel-log-table"),
                new Slot(Literals.TRANSFORMATION__STEP_LOG, "info/log/step-log-table"),
                new Slot(Literals.TRANSFORMATION__METRICS_LOG, "info/log/metrics-log-table"),
                new Slot(Literals.TRANSFORMATION__PARTITION_SCHEMAS, "info/partitionschemas/partitionschema"),
                new Slot(Literals.TRANSFORMATION__STEPS, "step"),
                new Slot(Literals.TRANSFORMATION__HOPS, "order/hop"),
                new Slot(Literals.TRANSFORMATION__ERROR_HANDLINGS, "step_error_handling/error"));
    }

    private static List<Slot> job() {
        return List.of(
                new Slot(Literals.FLOW__NAME, "name"),
                new Slot(Literals.FLOW__DESCRIPTION, "description"),
                new Slot(Literals.FLOW__EXTENDED_DESCRIPTION, "extended_description"),
                new Slot(Literals.FLOW__VERSION, "job_version"),
                new Slot(Literals.FLOW__STATUS, "job_status"),
                new Slot(Literals.FLOW__DIRECTORY, "directory"),
                new Slot(Literals.FLOW__CREATED_USER, "created_user"),
                new Slot(Literals.FLOW__CREATED_DATE, "created_date"),
                new Slot(Literals.FLOW__MODIFIED_USER, "modified_user"),
                new Slot(Literals.FLOW__MODIFIED_DATE, "modified_date"),
                new Slot(Literals.FLOW__SHARED_OBJECTS_FILE, "shared_objects_file"),
                new Slot(Literals.FLOW__PARAMETERS, "parameters/parameter"),
                new Slot(Literals.FLOW__NOTES, "notepads/notepad"),
                new Slot(Literals.FLOW__CONNECTIONS, "connection"),
                new Slot(Literals.JOB__BATCH_ID_PASSED, "pass_batchid"),
                new Slot(Literals.FLOW__RUN_LOG, "job-log-table"),
                new Slot(Literals.FLOW__OLD_LOG_CONNECTION, "logconnection"),
                new Slot(Literals.FLOW__OLD_LOG_TABLE, "logtable"),
                new Slot(Literals.JOB__ENTRY_LOG, "jobentry-log-table"),
                new Slot(Literals.FLOW__CHANNEL_LOG, "channel-log-table"),
                new Slot(Literals.JOB__ENTRIES, "entries/entry"),
                new Slot(Literals.JOB__HOPS, "hops/hop"));
    }

    private static List<Slot> step() {
        return List.of(
                new Slot(Literals.NODE__NAME, "name"),
                new Slot(Literals.NODE__TYPE, "type"),
                new Slot(Literals.NODE__DESCRIPTION, "description"),
                new Slot(Literals.STEP__DISTRIBUTE, "distribute"),
                new Slot(Literals.STEP__CUSTOM_DISTRIBUTION, "custom_distribution"),
                new Slot(Literals.STEP__COPIES, "copies"),
                new Slot(Literals.STEP__PARTITIONING_METHOD, "partitioning/method"),
                new Slot(Literals.STEP__PARTITION_SCHEMA, "partitioning/schema_name"),
                new Slot(Literals.STEP__PARTITION_FIELD, "partitioning/field_name"),
                new Slot(Literals.NODE__SETTINGS, "."),
                new Slot(Literals.STEP__CLUSTER_SCHEMA, "cluster_schema"),
                new Slot(Literals.PLACED__X, "GUI/xloc"),
                new Slot(Literals.PLACED__Y, "GUI/yloc"),
                new Slot(Literals.NODE__DRAWN, "GUI/draw"));
    }

    private static List<Slot> jobEntry() {
        return List.of(
                new Slot(Literals.NODE__NAME, "name"),
                new Slot(Literals.NODE__TYPE, "type"),
                new Slot(Literals.NODE__DESCRIPTION, "description"),
                new Slot(Literals.NODE__SETTINGS, "."),
                new Slot(Literals.JOB_ENTRY__PARALLEL, "parallel"),
                new Slot(Literals.NODE__DRAWN, "draw"),
                new Slot(Literals.JOB_ENTRY__COPY_NUMBER, "nr"),
                new Slot(Literals.PLACED__X, "xloc"),
                new Slot(Literals.PLACED__Y, "yloc"));
    }

    private static List<Slot> hop() {
        return List.of(
                new Slot(Literals.HOP__FROM, "from"),
                new Slot(Literals.HOP__TO, "to"),
                new Slot(Literals.HOP__ENABLED, "enabled"));
    }

    private static List<Slot> jobHop() {
        return List.of(
                new Slot(Literals.JOB_HOP__FROM, "from"),
                new Slot(Literals.JOB_HOP__TO, "to"),
                new Slot(Literals.JOB_HOP__ENABLED, "enabled"),
                new Slot(Literals.JOB_HOP__EVALUATION, "evaluation"),
                new Slot(Literals.JOB_HOP__UNCONDITIONAL, "unconditional"));
    }

    private static List<Slot> errorHandling() {
        return List.of(
                new Slot(Literals.ERROR_HANDLING__SOURCE, "source_step"),
                new Slot(Literals.ERROR_HANDLING__TARGET, "target_step"),
                new Slot(Literals.ERROR_HANDLING__ENABLED, "is_enabled"),
                new Slot(Literals.ERROR_HANDLING__COUNT_FIELD, "nr_valuename"),
                new Slot(Literals.ERROR_HANDLING__DESCRIPTIONS_FIELD, "descriptions_valuename"),
                new Slot(Literals.ERROR_HANDLING__FIELDS_FIELD, "fields_valuename"),
                new Slot(Literals.ERROR_HANDLING__CODES_FIELD, "codes_valuename"),
                new Slot(Literals.ERROR_HANDLING__MAX_ERRORS, "max_errors"),
                new Slot(Literals.ERROR_HANDLING__MAX_PERCENT, "max_pct_errors"),
                new Slot(Literals.ERROR_HANDLING__MIN_PERCENT_ROWS, "min_pct_rows"));
    }

    private static List<Slot> note() {
        return List.of(
                new Slot(Literals.NOTE__TEXT, "note"),
                new Slot(Literals.PLACED__X, "xloc"),
                new Slot(Literals.PLACED__Y, "yloc"),
                new Slot(Literals.NOTE__WIDTH, "width"),
                new Slot(Literals.NOTE__HEIGHT, "heigth"), // Kettle spells it so.
                new Slot(Literals.NOTE__FONT_NAME, "fontname"),
                new Slot(Literals.NOTE__FONT_SIZE, "fontsize"),
                new Slot(Literals.NOTE__BOLD, "fontbold"),
                new Slot(Literals.NOTE__ITALIC, "fontitalic"),
                new Slot(Literals.NOTE__FONT_RED, "fontcolorred"),
                new Slot(Literals.NOTE__FONT_GREEN, "fontcolorgreen"),
                new Slot(Literals.NOTE__FONT_BLUE, "fontcolorblue"),
                new Slot(Literals.NOTE__BACKGROUND_RED, "backgroundcolorred"),
                new Slot(Literals.NOTE__BACKGROUND_GREEN, "backgroundcolorgreen"),
                new Slot(Literals.NOTE__BACKGROUND_BLUE, "backgroundcolorblue"),
                new Slot(Literals.NOTE__BORDER_RED, "bordercolorred"),
                new Slot(Literals.NOTE__BORDER_GREEN, "bordercolorgreen"),
                new Slot(Literals.NOTE__BORDER_BLUE, "bordercolorblue"),
                new Slot(Literals.NOTE__SHADOW, "drawshadow"));
    }

    private static List<Slot> parameter() {
        return List.of(
                new Slot(Literals.PARAMETER__NAME, "name"),
                new Slot(Literals.PARAMETER__DEFAULT_VALUE, "default_value"),
                new Slot(Literals.PARAMETER__DESCRIPTION, "description"));
    }

    private static List<Slot> connection() {
        return List.of(
                new Slot(Literals.CONNECTION__NAME, "name"),
                new Slot(Literals.CONNECTION__SERVER, "server"),
                new Slot(Literals.CONNECTION__TYPE, "type"),
                new Slot(Literals.CONNECTION__ACCESS, "access"),
                new Slot(Literals.CONNECTION__DATABASE, "database"),
                new Slot(Literals.CONNECTION__PORT, "port"),
                new Slot(Literals.CONNECTION__USERNAME, "username"),
                new Slot(Literals.CONNECTION__PASSWORD, "password"),
                new Slot(Literals.CONNECTION__SERVER_NAME, "servername"),
                new Slot(Literals.CONNECTION__DATA_TABLESPACE, "data_tablespace"),
                new Slot(Literals.CONNECTION__INDEX_TABLESPACE, "index_tablespace"),
                new Slot(Literals.CONNECTION__ATTRIBUTES, "attributes/attribute"));
    }

    private static List<Slot> connectionAttribute() {
        return List.of(
                new Slot(Literals.CONNECTION_ATTRIBUTE__CODE, "code"),
                new Slot(Literals.CONNECTION_ATTRIBUTE__VALUE, "attribute"));
    }

    private static List<Slot> logTable() {
        return List.of(
                new Slot(Literals.LOG_TABLE__CONNECTION, "connection"),
                new Slot(Literals.LOG_TABLE__SCHEMA, "schema"),
                new Slot(Literals.LOG_TABLE__TABLE, "table"),
                new Slot(Literals.LOG_TABLE__SIZE_LIMIT, "size_limit_lines"),
                new Slot(Literals.LOG_TABLE__INTERVAL, "interval"),
                new Slot(Literals.LOG_TABLE__TIMEOUT_DAYS, "timeout_days"),
                new Slot(Literals.LOG_TABLE__FIELDS, "field"));
    }

    private static List<Slot> logField() {
        return List.of(
                new Slot(Literals.LOG_FIELD__ID, "id"),
                new Slot(Literals.LOG_FIELD__ENABLED, "enabled"),
                new Slot(Literals.LOG_FIELD__NAME, "name"),
                new Slot(Literals.LOG_FIELD__SUBJECT, "subject"));
    }
}
