package org.samovar.ui.repository;

import static org.samovar.ui.Messages.message;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.samovar.ide.Session;
import org.samovar.repository.Repositories;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** Asks for a user and a password, and stays open until they are accepted. */
final class LoginDialog extends LargeDialog {
    private final String repository;
    private Text user;
    private Text password;
    private Session session;

    private LoginDialog(String repository) {
        super(message("repository.connectTo", repository), 460, 220);
        this.repository = repository;
    }

    static Optional<Session> connect(Repositories.Definition definition) {
        if (!definition.needsLogin()) {
            return Ui.await(message("common.connect"), () -> Session.open(definition.name(), "", ""));
        }
        LoginDialog dialog = new LoginDialog(definition.name());
        dialog.open();
        return Optional.ofNullable(dialog.session);
    }

    @Override
    protected void fill(Composite area) {
        Composite fields = Fields.grid(area);
        user = Fields.text(fields, message("repository.user"), "admin", SWT.NONE);
        password = Fields.text(fields, message("repository.password"), "", SWT.PASSWORD);
        password.setFocus();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, message("common.connect"), true);
        createButton(parent, CANCEL, message("common.cancel"), false);
    }

    @Override
    protected void okPressed() {
        String name = user.getText();
        String secret = password.getText();
        session = Ui.await(message("common.connect"), () -> Session.open(repository, name, secret))
                .orElse(null);
        if (session != null) {
            super.okPressed();
        }
    }
}
