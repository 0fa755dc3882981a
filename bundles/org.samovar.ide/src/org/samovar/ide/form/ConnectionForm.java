package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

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
                        message("form.name"),
                        Kind.TEXT,
                        message("form.connectionName.help")),
                type(),
                text(message("form.access"), Kind.CHOICE, Connection::getAccess, Connection::setAccess)
                        .withChoices(List.of("Native", "JNDI")),
                text(message("form.host"), Kind.TEXT, Connection::getServer, Connection::setServer)
                        .onlyIf(server)
                        .withHelp(message("form.host.help")),
                text(message("form.port"), Kind.NUMBER, each -> spec(each).port(), ConnectionEdits::setPort)
                        .onlyIf(server),
                text(message("form.database"), Kind.TEXT, Connection::getDatabase, Connection::setDatabase)
                        .onlyIf(generic.negate())
                        .withHelp(message("form.database.help")),
                attribute(message("form.url"), Kind.TEXT, "CUSTOM_URL").onlyIf(generic),
                attribute(message("form.driverClass"), Kind.TEXT, "CUSTOM_DRIVER_CLASS")
                        .onlyIf(generic),
                text(message("form.user"), Kind.TEXT, Connection::getUsername, Connection::setUsername)
                        .onlyIf(account),
                text(
                                message("form.password"),
                                Kind.SECRET,
                                each -> Property.revealed(each.getPassword()),
                                (each, typed) -> each.setPassword(Passwords.obfuscate(typed)))
                        .onlyIf(account)
                        .withHelp(message("form.password.help")));
        List<Property> advanced = List.of(
                attribute(message("form.booleanType"), Kind.FLAG, "SUPPORTS_BOOLEAN_DATA_TYPE")
                        .withHelp(message("form.booleanType.help")),
                attribute(message("form.timestamps"), Kind.FLAG, "SUPPORTS_TIMESTAMP_DATA_TYPE")
                        .withHelp(message("form.timestamps.help")),
                attribute(message("form.quoteAllNames"), Kind.FLAG, "QUOTE_ALL_FIELDS"),
                attribute(message("form.lowerCase"), Kind.FLAG, "FORCE_IDENTIFIERS_TO_LOWERCASE"),
                attribute(message("form.upperCase"), Kind.FLAG, "FORCE_IDENTIFIERS_TO_UPPERCASE"),
                attribute(message("form.preferredSchema"), Kind.TEXT, "PREFERRED_SCHEMA_NAME"),
                attribute(message("form.connectSql"), Kind.LINES, "SQL_CONNECT"));
        return new Form(List.of(
                page(message("form.general"), connection, general),
                new Form.Page(
                        message("form.options"),
                        List.of(new Form.Rows(
                                message("form.driverOptions"), new DriverOptions(connection), () -> true))),
                page(message("form.advanced"), connection, advanced)));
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
                        message("form.type"),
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
