package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.samovar.search.index.Kind;
import org.samovar.search.index.Query;
import org.samovar.ui.Ui;

/** An item for each thing that the selected steps or entries refer to. */
public final class SubjectsMenu extends CompoundContributionItem {
    private static final int MOST_ITEMS = 30;

    @Override
    protected IContributionItem[] getContributionItems() {
        List<Query> subjects = new ArrayList<>();
        Ui.attempt(message("find.title"), () -> subjects.addAll(Subjects.ofSelection()));
        return subjects.stream()
                // A table can have hundreds, which the dialog offers.
                .filter(query -> subjects.size() <= MOST_ITEMS || query.kind() != Kind.COLUMN)
                // An action takes what follows its last @ for a key.
                .map(query -> Ui.action(
                        Ui.plain(message("menu.subject", query.kind().label(), query.name()))
                                + (query.name().contains("@") ? "@" : ""),
                        null,
                        () -> UsagesView.show(query)))
                .map(ActionContributionItem::new)
                .toArray(IContributionItem[]::new);
    }
}
