package org.samovar.refactor;

import java.util.concurrent.Callable;
import org.samovar.engine.FlowFile;
import org.samovar.engine.lineage.Lineage;
import org.samovar.ide.Ide;
import org.samovar.ui.Editing;

/** Traces the fields of a document that is being edited. */
final class Tracing {
    private Tracing() {}

    /** Takes the document as it stands now, for work off the UI thread. */
    static Callable<Lineage> of(Editing editing) {
        FlowFile snapshot = editing.document().snapshot();
        return () -> Ide.ENGINE.lineage(snapshot, Ide.options(snapshot), Ide.FIELDS);
    }
}
