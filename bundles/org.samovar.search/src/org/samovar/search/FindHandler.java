package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.samovar.search.index.Kind;
import org.samovar.search.index.Query;
import org.samovar.ui.Ui;

/** Finds usages: through the dialog, which starts with what is selected, or of the selected file at once. */
public final class FindHandler extends AbstractHandler {
    private static final String OF_FILE = "org.samovar.search.findFile";

    @Override
    public Object execute(ExecutionEvent event) {
        Ui.commitTyping();
        Ui.attempt(message("find.title"), () -> {
            Optional<Query> selected = Subjects.ofSelection().stream().findFirst();
            (event.getCommand().getId().equals(OF_FILE)
                            ? selected
                            : new FindDialog(selected.orElse(new Query(Kind.TABLE, ""))).ask())
                    .ifPresent(UsagesView::show);
        });
        return null;
    }
}
