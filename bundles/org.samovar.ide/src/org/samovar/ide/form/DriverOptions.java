package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.List;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.model.Connection;
import org.samovar.model.ConnectionAttribute;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage;

/** The attributes of a connection that are options of its present type's driver. */
record DriverOptions(Connection connection) implements Grid {
    @Override
    public List<Property> columns() {
        return List.of(
                new CustomProperty(
                        message("form.option"),
                        Property.Kind.TEXT,
                        row -> ((ConnectionAttribute) row).getCode().substring(prefix().length()),
                        (row, name) -> ((ConnectionAttribute) row).setCode(prefix() + name)),
                new ModelProperty(
                        ModelPackage.Literals.CONNECTION_ATTRIBUTE__VALUE, message("form.value"), Property.Kind.TEXT));
    }

    @Override
    public int size() {
        return rows().size();
    }

    @Override
    public String get(int row, int column) {
        return columns().get(column).get(rows().get(row));
    }

    @Override
    public void set(int row, int column, String text) {
        columns().get(column).set(rows().get(row), text);
    }

    @Override
    public void insert(int row) {
        ConnectionAttribute added = ModelFactory.eINSTANCE.createConnectionAttribute();
        added.setCode(prefix());
        connection
                .getAttributes()
                .add(row < size() ? position(row) : connection.getAttributes().size(), added);
    }

    @Override
    public void remove(int row) {
        connection.getAttributes().remove(position(row));
    }

    @Override
    public void move(int from, int to) {
        connection.getAttributes().move(position(to), position(from));
    }

    private int position(int row) {
        return connection.getAttributes().indexOf(rows().get(row));
    }

    private List<ConnectionAttribute> rows() {
        return connection.getAttributes().stream()
                .filter(each -> each.getCode().startsWith(prefix()))
                .toList();
    }

    private String prefix() {
        return ConnectionSpec.OPTION_PREFIX + connection.getType() + ".";
    }
}
