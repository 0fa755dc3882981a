package org.samovar.ide.form;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;
import org.samovar.ide.edit.ConnectionEdits;
import org.samovar.ide.form.Property.Kind;
import org.samovar.model.Connection;
import org.samovar.model.ModelPackage;

/** The form of a connection. Any of its texts may hold variables. */
public final class ConnectionForm {
    private ConnectionForm() {}

    public static Form of(Connection connection) {
        Predicate<EObject> direct = object -> !spec(object).isJndi();
        Predicate<EObject> generic = direct.and(object -> spec(object).type().equals("GENERIC"));
        Predicate<EObject> account = direct.and(object -> !spec(object).type().equals("SQLITE"));
        Predicate<EObject> server = account.and(generic.negate());
        List<Property> general = List.of(
                new ModelProperty(
                        ModelPackage.Literals.CONNECTION__NAME,
                        "Name",
                        Kind.TEXT,
                        "The steps that use it follow a new name."),
                type(),
                text("Access", Kind.CHOICE, Connection::getAccess, Connection::setAccess)
                        .withChoices(List.of("Native", "JNDI")),
                text("Host", Kind.TEXT, Connection::getServer, Connection::setServer)
                        .onlyIf(server)
                        .withHelp("Blank for an H2 file."),
                text("Port", Kind.NUMBER, each -> spec(each).port(), ConnectionEdits::setPort)
                        .onlyIf(server),
                text("Database", Kind.TEXT, Connection::getDatabase, Connection::setDatabase)
                        .onlyIf(generic.negate())
                        .withHelp("Its name, its file, or with JNDI the name of the data source."),
                attribute("URL", Kind.TEXT, "CUSTOM_URL").onlyIf(generic),
                attribute("Driver class", Kind.TEXT, "CUSTOM_DRIVER_CLASS").onlyIf(generic),
                text("User", Kind.TEXT, Connection::getUsername, Connection::setUsername)
                        .onlyIf(account),
                text(
                                "Password",
                                Kind.SECRET,
                                each -> Property.revealed(each.getPassword()),
                                (each, typed) -> each.setPassword(Passwords.obfuscate(typed)))
                        .onlyIf(account)
                        .withHelp(
                                "Stored obfuscated, not encrypted. ${env:NAME}, ${file:PATH} or a variable keeps it out of the file."));
        List<Property> advanced = List.of(
                attribute("Has a Boolean type", Kind.FLAG, "SUPPORTS_BOOLEAN_DATA_TYPE")
                        .withHelp("Otherwise Booleans are stored as Y and N."),
                attribute("Read times as Timestamp", Kind.FLAG, "SUPPORTS_TIMESTAMP_DATA_TYPE")
                        .withHelp("Otherwise they are read as Date."),
                attribute("Quote all names", Kind.FLAG, "QUOTE_ALL_FIELDS"),
                attribute("Write names in lower case", Kind.FLAG, "FORCE_IDENTIFIERS_TO_LOWERCASE"),
                attribute("Write names in upper case", Kind.FLAG, "FORCE_IDENTIFIERS_TO_UPPERCASE"),
                attribute("Schema where none is named", Kind.TEXT, "PREFERRED_SCHEMA_NAME"),
                attribute("SQL to run on connecting", Kind.LINES, "SQL_CONNECT"));
        return new Form(List.of(
                page("General", connection, general),
                new Form.Page(
                        "Options",
                        List.of(new Form.Rows("Options of the driver", new DriverOptions(connection), () -> true))),
                page("Advanced", connection, advanced)));
    }

    private static Form.Page page(String title, Connection connection, List<Property> properties) {
        return new Form.Page(
                title,
                properties.stream()
                        .<Form.Part>map(property -> new Form.Value(connection, property))
                        .toList());
    }

    private static Property type() {
        return text(
                        "Type",
                        Kind.CHOICE,
                        each -> Dialects.ofType(each.getType())
                                .map(Dialect::title)
                                .orElse(each.getType()),
                        (each, title) -> Dialects.ALL.stream()
                                .filter(dialect -> dialect.title().equals(title))
                                .forEach(dialect -> ConnectionEdits.setType(each, dialect)))
                .withChoices(Dialects.ALL.stream().map(Dialect::title).toList());
    }

    private static CustomProperty attribute(String label, Kind kind, String code) {
        return text(
                label,
                kind,
                each -> kind != Kind.FLAG
                        ? spec(each).attribute(code)
                        : spec(each).isOn(code) ? "Y" : "N",
                (each, typed) -> ConnectionEdits.setAttribute(each, code, typed));
    }

    private static CustomProperty text(
            String label, Kind kind, Function<Connection, String> reader, BiConsumer<Connection, String> writer) {
        return new CustomProperty(
                label,
                kind,
                object -> reader.apply((Connection) object),
                (object, typed) -> writer.accept((Connection) object, typed));
    }

    private static ConnectionSpec spec(EObject connection) {
        return ConnectionSpec.of((Connection) connection);
    }
}
