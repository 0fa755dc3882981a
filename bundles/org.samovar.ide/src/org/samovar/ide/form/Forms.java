package org.samovar.ide.form;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.samovar.ide.Flows;
import org.samovar.ide.form.Property.Kind;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Flow;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage.Literals;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;

/** The forms of steps, entries, transformations and jobs. Making one changes nothing in the model. */
public final class Forms {
    private Forms() {}

    public static Form of(Node node) {
        List<Form.Page> pages = new ArrayList<>(
                node.getSettings() == null || Flows.isDummyEntry(node)
                        ? List.of()
                        : new SettingsPages(node.getSettings()).pages());
        List<Form.Part> general = new ArrayList<>();
        if (node instanceof Step) {
            general.add(value(
                    node,
                    Literals.STEP__COPIES,
                    "Copies",
                    Kind.NUMBER,
                    "Samovar uses all cores without copies. More than one changes the order of rows."));
            general.add(value(
                    node,
                    Literals.STEP__DISTRIBUTE,
                    "Deal rows to the hops in turn",
                    Kind.FLAG,
                    "Otherwise every hop gets every row."));
        } else {
            general.add(value(
                    node,
                    Literals.JOB_ENTRY__PARALLEL,
                    "Run the next entries in parallel",
                    Kind.FLAG,
                    "Otherwise one branch ends before the next starts."));
        }
        general.add(value(node, Literals.NODE__DESCRIPTION, "Description", Kind.LINES, ""));
        Flows.errorHandling(node)
                .filter(ErrorHandling::isEnabled)
                .ifPresent(handling -> pages.add(errorPage(handling)));
        pages.add(new Form.Page(node instanceof Step ? "Step" : "Entry", general));
        return new Form(pages);
    }

    /** The form of an item of {@link Form.Records}. */
    public static Form ofRecord(EObject item) {
        return new Form(new SettingsPages(item).pages());
    }

    /** The first text of its first two settings. */
    public static String titleOf(EObject item) {
        return Declaration.of(item.eClass()).settings().stream()
                .limit(2)
                .map(setting -> item.eGet(setting.feature()) instanceof String text ? text : "")
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("(no name)");
    }

    public static Form.Value nameOf(Node node) {
        return value(node, Literals.NODE__NAME, "Name", Kind.TEXT, "Hops and other steps follow a new name.");
    }

    public static Form of(Flow flow) {
        List<Property> columns = List.of(
                new ModelProperty(Literals.PARAMETER__NAME, "Parameter", Kind.TEXT),
                new ModelProperty(Literals.PARAMETER__DEFAULT_VALUE, "Default value", Kind.TEXT),
                new ModelProperty(Literals.PARAMETER__DESCRIPTION, "Description", Kind.TEXT));
        Grid parameters = new ObjectGrid(
                ObjectGrid.listOf(flow, Literals.FLOW__PARAMETERS), columns, ModelFactory.eINSTANCE::createParameter);
        List<Form.Part> general = new ArrayList<>(List.of(
                value(flow, Literals.FLOW__NAME, "Name", Kind.TEXT, "Shown in the log."),
                value(flow, Literals.FLOW__DESCRIPTION, "Description", Kind.TEXT, ""),
                value(flow, Literals.FLOW__EXTENDED_DESCRIPTION, "Extended description", Kind.LINES, "")));
        if (flow instanceof Transformation) {
            general.add(value(
                    flow,
                    Literals.TRANSFORMATION__TRANSACTIONAL,
                    "One transaction for each database",
                    Kind.FLAG,
                    "A run that fails then changes nothing, whatever the steps' commit sizes."));
        }
        return new Form(List.of(
                new Form.Page("General", general),
                new Form.Page("Parameters", List.of(new Form.Rows("Parameters", parameters, () -> true))),
                LogPage.of(flow)));
    }

    private static Form.Page errorPage(ErrorHandling handling) {
        return new Form.Page(
                "Error hop",
                List.of(
                        new Form.Heading("Fields added to each rejected row"),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__DESCRIPTIONS_FIELD,
                                "Description",
                                Kind.TEXT,
                                "What was wrong."),
                        value(handling, Literals.ERROR_HANDLING__FIELDS_FIELD, "Bad fields", Kind.TEXT, "Their names."),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__COUNT_FIELD,
                                "Number of errors",
                                Kind.TEXT,
                                "In this row."),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__CODES_FIELD,
                                "Error code",
                                Kind.TEXT,
                                "Kettle's code for this step."),
                        new Form.Heading("Fail the run"),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MAX_ERRORS,
                                "Above this many rejected rows",
                                Kind.NUMBER,
                                "Blank for no limit."),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MAX_PERCENT,
                                "Above this percentage",
                                Kind.NUMBER,
                                "Blank for no limit."),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MIN_PERCENT_ROWS,
                                "Rows before the percentage counts",
                                Kind.NUMBER,
                                "")));
    }

    private static Form.Value value(EObject object, EAttribute attribute, String label, Kind kind, String help) {
        return new Form.Value(object, new ModelProperty(attribute, label, kind, help));
    }
}
