package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.engine.sql.Database;
import org.samovar.ide.database.Access;
import org.samovar.model.settings.Shown;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.form.ScriptBox;

/** Shows the statements that a table needs, and runs them as the user has edited them. */
public final class SqlDialog extends LargeDialog {
    private final Access access;
    private final String script;
    private ScriptBox box;

    private SqlDialog(Access access, List<String> statements) {
        super(message("database.sqlFor", access.connection()), 760, 560);
        this.access = access;
        script = statements.stream().map(statement -> statement + ";\n").collect(Collectors.joining("\n"));
    }

    /** The function, which runs off the UI thread, gives the statements. */
    public static void offer(Access access, Function<Database, List<String>> needed) {
        Ui.await(message("database.sql"), () -> access.with(needed)).ifPresent(statements -> {
            if (statements.isEmpty()) {
                MessageDialog.openInformation(Ui.shell(), message("database.sql"), message("database.noSqlNeeded"));
            } else {
                new SqlDialog(access, statements).open();
            }
        });
    }

    @Override
    protected void fill(Composite area) {
        new Label(area, SWT.NONE).setText(message("database.sqlIntro"));
        box = new ScriptBox(area, Shown.As.SQL);
        box.show(script);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, message("database.execute"), false);
        createButton(parent, CANCEL, message("common.close"), false);
    }

    /** It stays open if a statement fails. */
    @Override
    protected void okPressed() {
        String typed = box.text().getText();
        Ui.await(message("database.execute"), () -> access.execute(typed)).ifPresent(_ -> super.okPressed());
    }
}
