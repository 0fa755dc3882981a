package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.LogTable;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage.Literals;
import org.samovar.model.settings.Refers;

/** The page of a transformation's or job's log tables. A table enters the model when something is typed for it. */
public final class LogPage {
    private LogPage() {}

    /** The property that names one of the tables. */
    public record TableName(EReference table, Property property) implements Property {
        @Override
        public String label() {
            return property.label();
        }

        @Override
        public Kind kind() {
            return property.kind();
        }

        @Override
        public String get(EObject flow) {
            return property.get(flow);
        }

        @Override
        public void set(EObject flow, String text) {
            property.set(flow, text);
        }
    }

    static Form.Page of(Flow flow) {
        boolean isJob = flow instanceof Job;
        List<Form.Part> parts = new ArrayList<>(table(flow, Literals.FLOW__RUN_LOG, message("form.runLog")));
        parts.addAll(table(
                flow,
                isJob ? Literals.JOB__ENTRY_LOG : Literals.TRANSFORMATION__STEP_LOG,
                isJob ? message("form.entryLog") : message("form.stepLog")));
        return new Form.Page(message("form.logTables"), parts);
    }

    private static List<Form.Part> table(Flow flow, EReference table, String title) {
        return List.of(
                new Form.Heading(title),
                new Form.Value(
                        flow,
                        property(message("form.connection"), Property.Kind.TEXT, table, Literals.LOG_TABLE__CONNECTION)
                                .naming(Refers.To.CONNECTION)),
                new Form.Value(
                        flow, property(message("form.schema"), Property.Kind.TEXT, table, Literals.LOG_TABLE__SCHEMA)),
                new Form.Value(
                        flow,
                        new TableName(
                                table,
                                property(message("form.table"), Property.Kind.TEXT, table, Literals.LOG_TABLE__TABLE))),
                new Form.Value(
                        flow,
                        property(
                                        message("form.daysToKeep"),
                                        Property.Kind.NUMBER,
                                        table,
                                        Literals.LOG_TABLE__TIMEOUT_DAYS)
                                .withHelp(message("form.daysToKeep.help"))));
    }

    private static CustomProperty property(String label, Property.Kind kind, EReference table, EAttribute attribute) {
        return new CustomProperty(
                label,
                kind,
                flow -> flow.eGet(table) instanceof LogTable log ? (String) log.eGet(attribute) : "",
                (flow, text) -> {
                    if (flow.eGet(table) == null) {
                        flow.eSet(table, ModelFactory.eINSTANCE.createLogTable());
                    }
                    ((EObject) flow.eGet(table)).eSet(attribute, text);
                });
    }
}
