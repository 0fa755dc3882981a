package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.step.TableNeeds;
import org.samovar.ide.Ide;
import org.samovar.ide.database.Access;
import org.samovar.ide.form.ColumnMapping;
import org.samovar.ide.form.FieldRows;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;
import org.samovar.model.settings.Shown;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.form.FormCommand;
import org.samovar.ui.form.Suggestion;
import org.samovar.ui.form.Surroundings;

/** The buttons that a step's or entry's form has for its database, found from what its settings refer to. */
public record DatabaseCommands(Editing editing, Node node, Surroundings around) {
    /** Those beside or below a value. */
    public List<FormCommand> beside(Form.Value value) {
        Property property = value.property();
        List<FormCommand> commands = new ArrayList<>();
        if (property.refersTo(Refers.To.TABLE)) {
            commands.add(new FormCommand(message("common.browse.ask"), () -> chooseTable(value)));
            if (TableNeeds.class.isAssignableFrom(declaration())) {
                commands.add(new FormCommand(message("common.sql.ask"), this::offerSql));
            }
        } else if (property.setting()
                .flatMap(setting -> setting.annotation(Shown.class))
                .filter(shown -> shown.value() == Shown.As.SQL)
                .isPresent()) {
            commands.add(new FormCommand(message("database.getSqlSelect.ask"), () -> writeSelect(value)));
        }
        return commands;
    }

    /** Those of a table that names columns. */
    public List<FormCommand> above(Grid grid) {
        Optional<ColumnMapping> mapping = ColumnMapping.of(grid);
        if (mapping.isPresent()) {
            return List.of(new FormCommand(message("database.mapFields.ask"), () -> map(mapping.get())));
        }
        boolean listsColumns =
                !grid.columns().isEmpty() && grid.columns().get(0).refersTo(Refers.To.COLUMN);
        return !listsColumns
                ? List.of()
                : List.of(new FormCommand(
                        message("database.getColumns"),
                        () -> columns()
                                .ifPresent(columns -> around.change(
                                        message("database.getColumns.undo"),
                                        () -> FieldRows.addColumns(
                                                grid,
                                                columns.stream()
                                                        .map(column -> column.field())
                                                        .toList())))));
    }

    /** The table's columns, if they have been read. */
    public List<Suggestion> knownColumns() {
        return Ide.FIELDS.get(tableKey()).map(Suggestion::of).orElse(List.of());
    }

    private void chooseTable(Form.Value value) {
        ExplorerDialog.choose(access())
                .ifPresent(choice -> around.change(message("database.chooseTable"), () -> {
                    value.property().set(value.object(), choice.item().name());
                    Settings.places(node.getSettings(), Refers.To.SCHEMA).forEach(place -> place.set(choice.schema()));
                }));
    }

    private void writeSelect(Form.Value value) {
        Access access = access();
        ExplorerDialog.choose(access)
                .flatMap(choice ->
                        Ui.await(message("database.getSql"), () -> access.select(choice.item(), choice.schema())))
                .ifPresent(sql -> around.change(
                        message("database.getSql"), () -> value.property().set(value.object(), sql)));
    }

    private void offerSql() {
        Schema input = editing.freshFields(node).input();
        Variables variables = new Variables(around.variables());
        Ui.attempt(message("database.sql"), () -> {
            TableNeeds step = (TableNeeds) Settings.bind(node.getSettings(), declaration(), variables::expand);
            if (input.size() == 0) {
                throw new SamovarException(editing.whyNoFields());
            }
            SqlDialog.offer(access(), database -> step.ddl(database, input));
        });
    }

    private void map(ColumnMapping mapping) {
        List<String> fields = editing.freshFields(node).input().names();
        Map<String, String> pairs = mapping.pairs();
        columns()
                .filter(columns -> new MappingDialog(setting(Refers.To.TABLE), columns, fields, pairs).confirm())
                .ifPresent(columns -> around.change(
                        message("database.mapFields"),
                        () -> columns.forEach(column -> mapping.put(column.name(), pairs.get(column.name())))));
    }

    private Optional<List<org.samovar.engine.sql.TableColumn>> columns() {
        Access access = access();
        List<Object> key = tableKey();
        String schema = setting(Refers.To.SCHEMA);
        String name = setting(Refers.To.TABLE);
        return Ui.await(
                message("database.readingTablesColumns"),
                () -> access.with(database -> {
                    org.samovar.engine.sql.Table table = org.samovar.engine.sql.Table.of(database, schema, name)
                            .required();
                    Ide.FIELDS.put(key, table.fields());
                    return table.columns();
                }));
    }

    private List<Object> tableKey() {
        return List.of(
                editing.document().path(),
                setting(Refers.To.CONNECTION),
                setting(Refers.To.SCHEMA),
                setting(Refers.To.TABLE));
    }

    private Access access() {
        return new Access(editing.document().snapshot(), setting(Refers.To.CONNECTION));
    }

    private String setting(Refers.To kind) {
        return Settings.references(node.getSettings(), kind).stream()
                .findFirst()
                .map(new Variables(around.variables())::expand)
                .orElse("");
    }

    private Class<? extends Record> declaration() {
        return Declaration.of(node.getSettings().eClass()).type();
    }
}
