package org.samovar.refactor;

import static org.samovar.refactor.Messages.message;

import org.samovar.engine.Remedy;
import org.samovar.engine.lineage.Rename;
import org.samovar.engine.lineage.Trail;

/** The words for what the engine tells of fields. */
final class Texts {
    private Texts() {}

    static String event(Trail.Stop stop) {
        String from = String.join(", ", stop.from());
        return switch (stop.event()) {
            case MADE -> message("event.made");
            case COMPUTED -> message("event.computed", from);
            case RENAMED -> message("event.renamed", from);
            case USED -> message("event.used");
            case PASSED -> message("event.passed");
            case CONSUMED -> message("event.consumed");
            case DROPPED -> message("event.dropped");
        };
    }

    static String doubt(Trail.Stop stop) {
        return switch (stop.doubt()) {
            case NONE -> "";
            case SCRIPT -> message("doubt.script");
            case SQL -> message("doubt.sql");
            case UNKNOWN_STEP -> message("doubt.unknownStep");
            case OTHER_FILE -> message("doubt.otherFile");
            case RUN_TIME -> message("doubt.runTime");
            case UNBOUND -> message("doubt.unbound");
        };
    }

    static String notice(Rename.Notice notice) {
        String concern = switch (notice.concern()) {
            case NAMED_IN_CODE -> message("concern.namedInCode");
            case SCRIPT -> message("concern.script");
            case SQL -> message("concern.sql");
            case WRITTEN -> message("concern.written");
            case SOUGHT -> message("concern.sought");
            case HEADER -> message("concern.header");
            case ERROR_FIELDS -> message("concern.errorFields");
            case ERROR_TEXTS -> message("concern.errorTexts");
            case MAPPING -> message("concern.mapping");
            case VARIABLE -> message("concern.variable");
            case FIXED -> message("concern.fixed");
            case UNKNOWN_STEP -> message("concern.unknownStep");
            case UNBOUND -> message("concern.unbound");
            case DISABLED_HOP -> message("concern.disabledHop");
        };
        return notice.shielded() ? message("rename.shielded", concern) : concern;
    }

    static String refusal(Rename.Refusal refusal) {
        return switch (refusal.obstacle()) {
            case NO_SUCH_FIELD -> message("obstacle.noSuchField", refusal.step());
            case NO_NEW_NAME -> message("obstacle.noNewName");
            case NAME_TAKEN -> message("obstacle.nameTaken", refusal.step());
            case NOWHERE -> message("obstacle.nowhere");
            case OTHER_RESULT -> message("obstacle.otherResult", refusal.step());
        };
    }

    static String remedy(Remedy remedy) {
        String names = String.join(", ", remedy.names());
        return switch (remedy.kind()) {
            case SORT ->
                remedy.subject().isEmpty()
                        ? message("fix.sort", names)
                        : message("fix.sortOf", names, remedy.subject());
            case OTHER_FIELD -> message("fix.otherField", remedy.subject(), names);
            case PARAMETER -> message("fix.parameter", remedy.subject());
        };
    }
}
