package org.samovar.ide.edit;

import static org.samovar.ide.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.InternalEObject;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;
import org.samovar.model.Connection;
import org.samovar.model.ConnectionAttribute;
import org.samovar.model.Flow;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;

/** Changes to the connections of a transformation or job. */
public final class ConnectionEdits {
    private ConnectionEdits() {}

    /** One that is in no flow yet, with the settings that Kettle gives a new one. */
    public static Connection create(String name) {
        Connection connection = ModelFactory.eINSTANCE.createConnection();
        connection.setName(name);
        connection.setAccess("Native");
        connection.setServer("localhost");
        setType(connection, Dialects.ALL.get(0));
        List.of("SUPPORTS_BOOLEAN_DATA_TYPE", "SUPPORTS_TIMESTAMP_DATA_TYPE", "PRESERVE_RESERVED_WORD_CASE")
                .forEach(code -> setAttribute(connection, code, "Y"));
        return connection;
    }

    public static Connection add(Flow flow) {
        Connection connection = create(IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> message("edit.newConnection", number))
                .filter(name -> named(flow, name).isEmpty())
                .findFirst()
                .orElseThrow());
        flow.getConnections().add(connection);
        return connection;
    }

    public static Optional<Connection> named(Flow flow, String name) {
        return flow.getConnections().stream()
                .filter(each -> each.getName().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The port and the host follow the type, unless the user has chosen them. */
    public static void setType(Connection connection, Dialect dialect) {
        String usual =
                Dialects.ofType(connection.getType()).map(Dialect::usualPort).orElse("");
        if (ConnectionSpec.of(connection).port().equals(usual)) {
            setPort(connection, dialect.usualPort());
        }
        if (connection.getServer().matches("|localhost")) {
            connection.setServer(dialect.usualPort().isEmpty() ? "" : "localhost");
        }
        connection.setType(dialect.type());
    }

    /** Kettle keeps it twice. */
    public static void setPort(Connection connection, String port) {
        connection.setPort(port);
        setAttribute(connection, "PORT_NUMBER", port);
    }

    public static void setAttribute(Connection connection, String code, String value) {
        connection.getAttributes().stream()
                .filter(each -> each.getCode().equals(code))
                .findFirst()
                .orElseGet(() -> {
                    ConnectionAttribute added = ModelFactory.eINSTANCE.createConnectionAttribute();
                    added.setCode(code);
                    connection.getAttributes().add(added);
                    return added;
                })
                .setValue(value);
    }

    /** The steps, entries and log tables that use it follow. */
    public static void rename(Connection connection, String name) {
        if (connection.eContainer() instanceof Flow flow) {
            uses(flow, connection.getName()).forEach(use -> use.set(name));
        }
        connection.setName(name);
    }

    /** The settings that name a connection. */
    public static List<EStructuralFeature.Setting> uses(Flow flow, String name) {
        List<EStructuralFeature.Setting> uses = new ArrayList<>();
        Consumer<EObject> collect = object -> object.eClass().getEAllAttributes().stream()
                .filter(attribute -> namesConnection(object, attribute)
                        && object.eGet(attribute) instanceof String text
                        && text.equalsIgnoreCase(name))
                .forEach(attribute -> uses.add(((InternalEObject) object).eSetting(attribute)));
        collect.accept(flow);
        flow.eAllContents().forEachRemaining(collect);
        return uses;
    }

    private static boolean namesConnection(EObject object, EAttribute attribute) {
        return object.eClass().getEPackage() == ModelPackage.eINSTANCE
                ? attribute.getName().matches("connection|.*Connection")
                : Declaration.of(object.eClass()).setting(attribute.getName()).refersTo(Refers.To.CONNECTION);
    }
}
