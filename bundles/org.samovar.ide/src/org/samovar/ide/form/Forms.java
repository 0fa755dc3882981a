package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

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
                    node, Literals.STEP__COPIES, message("form.copies"), Kind.NUMBER, message("form.copies.help")));
            general.add(value(
                    node,
                    Literals.STEP__DISTRIBUTE,
                    message("form.distribute"),
                    Kind.FLAG,
                    message("form.distribute.help")));
        } else {
            general.add(value(
                    node,
                    Literals.JOB_ENTRY__PARALLEL,
                    message("form.parallel"),
                    Kind.FLAG,
                    message("form.parallel.help")));
        }
        general.add(value(node, Literals.NODE__DESCRIPTION, message("form.description"), Kind.LINES, ""));
        Flows.errorHandling(node)
                .filter(ErrorHandling::isEnabled)
                .ifPresent(handling -> pages.add(errorPage(handling)));
        pages.add(new Form.Page(node instanceof Step ? message("form.step") : message("form.entry"), general));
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
                .orElse(message("form.noName"));
    }

    public static Form.Value nameOf(Node node) {
        return value(node, Literals.NODE__NAME, message("form.name"), Kind.TEXT, message("form.nodeName.help"));
    }

    public static Form of(Flow flow) {
        List<Property> columns = List.of(
                new ModelProperty(Literals.PARAMETER__NAME, message("form.parameter"), Kind.TEXT),
                new ModelProperty(Literals.PARAMETER__DEFAULT_VALUE, message("form.defaultValue"), Kind.TEXT),
                new ModelProperty(Literals.PARAMETER__DESCRIPTION, message("form.description"), Kind.TEXT));
        Grid parameters = new ObjectGrid(
                ObjectGrid.listOf(flow, Literals.FLOW__PARAMETERS), columns, ModelFactory.eINSTANCE::createParameter);
        List<Form.Part> general = new ArrayList<>(List.of(
                value(flow, Literals.FLOW__NAME, message("form.name"), Kind.TEXT, message("form.flowName.help")),
                value(flow, Literals.FLOW__DESCRIPTION, message("form.description"), Kind.TEXT, ""),
                value(flow, Literals.FLOW__EXTENDED_DESCRIPTION, message("form.extendedDescription"), Kind.LINES, "")));
        if (flow instanceof Transformation) {
            general.add(value(
                    flow,
                    Literals.TRANSFORMATION__TRANSACTIONAL,
                    message("form.transactional"),
                    Kind.FLAG,
                    message("form.transactional.help")));
        }
        return new Form(List.of(
                new Form.Page(message("form.general"), general),
                new Form.Page(
                        message("form.parameters"),
                        List.of(new Form.Rows(message("form.parameters"), parameters, () -> true))),
                LogPage.of(flow)));
    }

    private static Form.Page errorPage(ErrorHandling handling) {
        return new Form.Page(
                message("form.errorHop"),
                List.of(
                        new Form.Heading(message("form.errorFields")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__DESCRIPTIONS_FIELD,
                                message("form.description"),
                                Kind.TEXT,
                                message("form.errorDescription.help")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__FIELDS_FIELD,
                                message("form.badFields"),
                                Kind.TEXT,
                                message("form.badFields.help")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__COUNT_FIELD,
                                message("form.numberOfErrors"),
                                Kind.TEXT,
                                message("form.numberOfErrors.help")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__CODES_FIELD,
                                message("form.errorCode"),
                                Kind.TEXT,
                                message("form.errorCode.help")),
                        new Form.Heading(message("form.failTheRun")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MAX_ERRORS,
                                message("form.maxErrors"),
                                Kind.NUMBER,
                                message("form.limit.help")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MAX_PERCENT,
                                message("form.maxPercent"),
                                Kind.NUMBER,
                                message("form.limit.help")),
                        value(
                                handling,
                                Literals.ERROR_HANDLING__MIN_PERCENT_ROWS,
                                message("form.minPercentRows"),
                                Kind.NUMBER,
                                "")));
    }

    private static Form.Value value(EObject object, EAttribute attribute, String label, Kind kind, String help) {
        return new Form.Value(object, new ModelProperty(attribute, label, kind, help));
    }
}
