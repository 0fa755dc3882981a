package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Hop;
import org.samovar.model.JobHop;
import org.samovar.model.settings.Refers;

/** What a hop carries, or when it is followed. */
public enum HopKind {
    PLAIN(""),
    COPY(message("hop.copy")),
    INFO(message("hop.info")),
    ERROR(message("hop.error")),
    TRUE(message("hop.ifTrue")),
    FALSE(message("hop.ifFalse")),
    UNCONDITIONAL(message("hop.always"));

    private final String description;

    HopKind(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    public static HopKind of(EObject any) {
        if (any instanceof JobHop hop) {
            return hop.isUnconditional() ? UNCONDITIONAL : hop.isEvaluation() ? TRUE : FALSE;
        }
        Hop hop = (Hop) any;
        if (Flows.errorHandling(hop.getFrom())
                .filter(handling -> handling.isEnabled() && handling.getTarget() == hop.getTo())
                .isPresent()) {
            return ERROR;
        }
        for (Reference target : Reference.of(hop.getFrom(), Refers.To.TARGET_STEP)) {
            String label = target.setting().label().toLowerCase(Locale.ROOT);
            if (target.names(hop.getTo())) {
                return label.contains("true") ? TRUE : label.contains("false") ? FALSE : PLAIN;
            }
        }
        if (Reference.of(hop.getTo(), Refers.To.INFO_STEP).stream().anyMatch(info -> info.names(hop.getFrom()))) {
            return INFO;
        }
        return hop.getFrom().isDistribute() ? PLAIN : COPY;
    }
}
