package org.samovar.refactor;

import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.samovar.engine.FlowFile;
import org.samovar.engine.lineage.Lineage;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.check.WorkspaceCheck;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;

/** Traces the fields of a document that is being edited. */
final class Tracing {
    private Tracing() {}

    /** Takes the document as it stands now, for work off the UI thread. */
    static Callable<Lineage> of(Editing editing) {
        FlowFile snapshot = editing.document().snapshot();
        return () -> Ide.ENGINE.lineage(snapshot, Ide.options(snapshot), Ide.FIELDS);
    }

    /** A field may meet those of any query, so all steps ask their databases. The user waits, or cancels. */
    static void askDatabases(Editing editing, String title) {
        FlowFile snapshot = editing.document().snapshot();
        Set<String> steps =
                Flows.nodes(editing.flow()).stream().map(Node::getName).collect(Collectors.toSet());
        Ui.await(title, () -> WorkspaceCheck.inspect(() -> snapshot, steps));
        editing.checkAgain();
    }
}
