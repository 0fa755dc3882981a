package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.BasicEList;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.engine.FlowFile;
import org.samovar.engine.log.LogLevel;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.ModelProperty;
import org.samovar.ide.form.ObjectGrid;
import org.samovar.ide.form.Property;
import org.samovar.ide.run.RunSettings;
import org.samovar.model.ModelFactory;
import org.samovar.model.ModelPackage;
import org.samovar.model.Parameter;
import org.samovar.ui.form.GridEditor;
import org.samovar.ui.form.Surroundings;

/** The parameters, variables and log level of a run, as Run Options and a launch configuration's tab show them. */
final class RunForm {
    private final EList<EObject> parameters = new BasicEList<>();
    private final EList<EObject> variables = new BasicEList<>();
    private final List<GridEditor> tables = new ArrayList<>();
    private final Combo level;

    /** The parent has a grid layout of one column. */
    RunForm(Composite parent, Runnable onChange) {
        Surroundings around = new Surroundings() {
            @Override
            public void change(String label, Runnable edit) {
                edit.run();
                onChange.run();
            }
        };
        Property value = new ModelProperty(
                ModelPackage.Literals.PARAMETER__DEFAULT_VALUE,
                message("common.value"),
                Property.Kind.TEXT,
                message("run.value.help"));
        Property about = new ModelProperty(
                ModelPackage.Literals.PARAMETER__DESCRIPTION, message("run.about"), Property.Kind.TEXT);
        addTable(
                parent,
                message("run.parameters"),
                parameters,
                List.of(name(message("run.parameter")), value, about),
                around);
        addTable(parent, message("run.variables"), variables, List.of(name(message("run.variable")), value), around);
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        new Label(row, SWT.NONE).setText(message("run.logLevel"));
        level = new Combo(row, SWT.READ_ONLY);
        level.setItems(Stream.of(LogLevel.values()).map(LogLevel::toString).toArray(String[]::new));
        level.addListener(SWT.Selection, _ -> onChange.run());
    }

    private static Property name(String label) {
        return new ModelProperty(ModelPackage.Literals.PARAMETER__NAME, label, Property.Kind.TEXT);
    }

    private void addTable(
            Composite parent, String title, EList<EObject> rows, List<Property> columns, Surroundings around) {
        tables.add(new GridEditor(
                parent,
                new Form.Rows(
                        title, new ObjectGrid(rows, columns, ModelFactory.eINSTANCE::createParameter), () -> true),
                around));
    }

    void show(List<FlowFile.Parameter> declared, RunSettings settings) {
        parameters.clear();
        variables.clear();
        for (FlowFile.Parameter parameter : declared) {
            String fallback =
                    parameter.defaultValue().isEmpty() ? "" : message("run.default", parameter.defaultValue()) + "  ";
            parameters.add(row(
                    parameter.name(),
                    settings.parameters().getOrDefault(parameter.name(), ""),
                    fallback + parameter.description()));
        }
        new TreeMap<>(settings.variables()).forEach((name, value) -> variables.add(row(name, value, "")));
        level.select(settings.level().ordinal());
        tables.forEach(GridEditor::reset);
    }

    private static Parameter row(String name, String value, String about) {
        Parameter row = ModelFactory.eINSTANCE.createParameter();
        row.setName(name);
        row.setDefaultValue(value);
        row.setDescription(about);
        return row;
    }

    RunSettings settings() {
        return new RunSettings(valuesOf(parameters), valuesOf(variables), LogLevel.values()[level.getSelectionIndex()]);
    }

    private static Map<String, String> valuesOf(List<EObject> rows) {
        return rows.stream()
                .map(Parameter.class::cast)
                .filter(row -> !row.getName().isBlank())
                .collect(Collectors.toMap(Parameter::getName, Parameter::getDefaultValue, (_, second) -> second));
    }
}
