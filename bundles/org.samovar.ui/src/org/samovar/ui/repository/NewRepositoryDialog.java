package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.KettleHome;
import org.samovar.core.variable.Variables;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;
import org.samovar.ide.Ide;
import org.samovar.ide.database.Access;
import org.samovar.ide.edit.ConnectionEdits;
import org.samovar.model.Connection;
import org.samovar.model.xml.KettleDocument;
import org.samovar.model.xml.Tag;
import org.samovar.repository.Repositories;
import org.samovar.repository.tables.Creation;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.database.ConnectionPanel;
import org.samovar.ui.form.Surroundings;

/** Adds a database repository to the user's list, and creates its tables unless the database has them. */
final class NewRepositoryDialog extends LargeDialog {
    private final KettleDocument holder =
            KettleDocument.readConnections(Tag.create("connections").write());
    private final Connection connection = ConnectionEdits.create("Repository");
    private ConnectionPanel panel;
    private Text password;

    NewRepositoryDialog() {
        super(message("repository.newDatabaseRepository"), 720, 720);
        holder.root().getConnections().add(connection);
    }

    @Override
    protected void fill(Composite area) {
        new Label(area, SWT.NONE).setText(message("repository.newIntro"));
        panel = new ConnectionPanel(
                area,
                connection,
                new Surroundings() {
                    @Override
                    public void change(String label, Runnable edit) {
                        edit.run();
                        panel.refresh();
                    }
                },
                () -> {
                    ConnectionSpec spec = ConnectionSpec.of(connection);
                    return () -> with(spec, Access::product);
                });
        password = Fields.text(Fields.grid(area), message("repository.adminPassword"), "", SWT.PASSWORD);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, message("repository.create"), true);
        createButton(parent, CANCEL, message("common.cancel"), false);
    }

    @Override
    protected void okPressed() {
        ConnectionSpec spec = ConnectionSpec.of(connection);
        List<Tag> xml = Tag.read(holder.write()).all("connection");
        String secret = password.getText();
        Ui.await(message("repository.createTheRepository"), () -> {
                    Repositories known = Repositories.ofUser();
                    known.requireNew(spec.name());
                    with(spec, database -> createUnlessThere(database, secret));
                    known.add(new Repositories.Definition(spec.name(), "", Repositories.IN_DATABASE, spec.name()), xml);
                    return spec;
                })
                .ifPresent(_ -> super.okPressed());
    }

    private static boolean createUnlessThere(Database database, String adminPassword) {
        if (Creation.exists(database)) {
            return false;
        }
        if (adminPassword.isEmpty()) {
            throw new SamovarException(message("repository.needsPassword"));
        }
        Creation.create(database, adminPassword);
        return true;
    }

    private static <T> T with(ConnectionSpec spec, Function<Database, T> work) {
        try (Database database = Ide.ENGINE.connector().open(spec, new Variables(KettleHome.variables()))) {
            return work.apply(database);
        }
    }
}
