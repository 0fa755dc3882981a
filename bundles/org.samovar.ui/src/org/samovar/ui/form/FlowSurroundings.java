package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.samovar.core.value.Field;
import org.samovar.core.variable.Variables;
import org.samovar.engine.journal.LogColumns;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.dialect.Dialects;
import org.samovar.ide.database.Access;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.LogPage;
import org.samovar.ide.form.Property;
import org.samovar.model.LogTable;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage;
import org.samovar.model.settings.Refers;
import org.samovar.ui.Editing;
import org.samovar.ui.database.ConnectionsDialog;
import org.samovar.ui.database.SqlDialog;

/** The surroundings of any form of a transformation or job. */
public class FlowSurroundings implements Surroundings {
    private final Editing editing;

    public FlowSurroundings(Editing editing) {
        this.editing = editing;
    }

    @Override
    public void change(String label, Runnable edit) {
        editing.edit(label, edit);
    }

    @Override
    public Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(editing.inspection().variables());
        editing.flow()
                .getParameters()
                .forEach(parameter -> variables.put(parameter.getName(), parameter.getDefaultValue()));
        return variables;
    }

    @Override
    public List<Suggestion> namesFor(Property property) {
        if (!property.refersTo(Refers.To.CONNECTION)) {
            return Surroundings.super.namesFor(property);
        }
        Map<String, String> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        editing.flow()
                .getConnections()
                .forEach(own -> types.put(
                        own.getName(),
                        Dialects.ofType(own.getType()).map(each -> each.title()).orElse(own.getType())));
        editing.inspection().sharedConnections().forEach(name -> types.put(name, message("form.shared")));
        return types.entrySet().stream()
                .map(each -> new Suggestion(each.getKey(), each.getValue()))
                .toList();
    }

    @Override
    public List<FormCommand> commands(Form.Value value) {
        Property property = value.property();
        if (property.refersTo(Refers.To.CONNECTION)) {
            return List.of(new FormCommand(
                    message("common.connections.ask"),
                    () -> ConnectionsDialog.edit(editing, property.get(value.object()))
                            .filter(_ -> editing.inspection().sharedConnections().stream()
                                    .noneMatch(property.get(value.object())::equalsIgnoreCase))
                            .ifPresent(name -> change(
                                    message("form.chooseConnection"), () -> property.set(value.object(), name)))));
        }
        return property instanceof LogPage.TableName name
                ? List.of(new FormCommand(message("common.sql.ask"), () -> offerLogSql(name)))
                : List.of();
    }

    private void offerLogSql(LogPage.TableName name) {
        LogTable log = Objects.requireNonNullElseGet(
                (LogTable) editing.flow().eGet(name.table()), ModelFactory.eINSTANCE::createLogTable);
        Variables variables = new Variables(variables());
        List<Field> columns =
                LogColumns.of(log, editing.document().kind(), name.table() == ModelPackage.Literals.FLOW__RUN_LOG);
        String schema = variables.expand(log.getSchema());
        String table = variables.expand(log.getTable());
        SqlDialog.offer(
                new Access(editing.document().snapshot(), variables.expand(log.getConnection())),
                database -> Ddl.toFit(
                        org.samovar.engine.sql.Table.of(database, schema, table), columns, Ddl.Key.NONE, List.of()));
    }
}
