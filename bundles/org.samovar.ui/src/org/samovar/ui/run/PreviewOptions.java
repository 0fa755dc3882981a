package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowFile;
import org.samovar.engine.condition.Condition;
import org.samovar.ide.Flows;
import org.samovar.ide.form.Conditions;
import org.samovar.ide.run.MadeUpRows;
import org.samovar.ide.run.Preview;
import org.samovar.ide.run.RunSettings;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Settings;
import org.samovar.ui.Choices;
import org.samovar.ui.Editing;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.form.ConditionEditor;
import org.samovar.ui.form.Surroundings;

/** Asks which step to preview, for how many rows, and where to pause. */
public final class PreviewOptions extends LargeDialog {
    private static final int CONFIGURE = IDialogConstants.CLIENT_ID;

    private final Editing editing;
    private final EObject pauseOn = Conditions.create();
    private String step;
    private int limit = Choices.STORE.getInt(Choices.PREVIEW_ROWS);

    private PreviewOptions(Editing editing, String step) {
        super(message("common.preview"), 900, 330);
        this.editing = editing;
        this.step = step;
    }

    /** Without a step, it offers one from which no hop leads on. */
    public static void preview(Editing editing, Optional<Step> selected) {
        List<Step> steps = ((Transformation) editing.flow()).getSteps();
        Set<Node> feeding = Flows.hops(editing.flow()).stream().map(Flows::from).collect(Collectors.toSet());
        Step first = selected.or(() ->
                        steps.stream().filter(each -> !feeding.contains(each)).findFirst())
                .orElse(steps.get(0));
        PreviewOptions options = new PreviewOptions(editing, first.getName());
        int choice = options.open();
        if (choice != CANCEL) {
            Ui.attempt(message("common.preview"), () -> options.launch(choice == CONFIGURE));
        }
    }

    /** With the usual number of rows, and no question. */
    public static void previewAtOnce(Editing editing, Step step) {
        Ui.attempt(message("common.preview"), () -> new PreviewOptions(editing, step.getName()).launch(false));
    }

    /** As {@link #previewAtOnce}, but a step without an input is given made-up rows. */
    public static void test(Editing editing, Step step) {
        FlowFile snapshot = editing.document().snapshot();
        boolean madeUp = MadeUpRows.areNeededBy(step);
        if (madeUp) {
            MadeUpRows.feed((Step) Flows.named(snapshot.model(), step.getName()).orElseThrow(), editing.inspection());
        }
        Ui.attempt(
                message("common.testScript"),
                () -> new PreviewOptions(editing, step.getName()).launch(snapshot, false, madeUp));
    }

    private void launch(boolean configure) throws CoreException {
        launch(editing.document().snapshot(), configure, false);
    }

    private void launch(FlowFile snapshot, boolean configure, boolean madeUp) throws CoreException {
        Optional<? extends ILaunchConfiguration> configuration = configure
                ? RunOptionsDialog.ask(snapshot, message("common.preview"))
                : Optional.of(RunSettings.configurationOf(editing.document().path()));
        if (configuration.isPresent()) {
            RunSettings settings = RunSettings.of(configuration.get());
            Condition condition = Settings.bind(pauseOn, Condition.class, UnaryOperator.identity());
            Preview preview = new Preview(
                    step,
                    limit,
                    condition.leftField().isEmpty() && condition.conditions().isEmpty() ? null : condition);
            org.eclipse.core.runtime.jobs.Job.createSystem(
                            message("run.startingAPreview"), (ICoreRunnable) _ -> preview.start(snapshot, settings))
                    .schedule();
            new PreviewDialog(madeUp ? message("run.madeUp", step) : step, preview, limit, madeUp)
                    .ask()
                    .ifPresent(button -> button.press(new PreviewButton.Previewed(
                            editing, step, settings, preview.rows().size())));
        }
    }

    @Override
    protected void fill(Composite area) {
        Composite row = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(10, 0).applyTo(row);
        new Label(row, SWT.NONE).setText(message("run.step"));
        Combo steps = new Combo(row, SWT.READ_ONLY);
        steps.setItems(Flows.nodes(editing.flow()).stream().map(Node::getName).toArray(String[]::new));
        steps.setText(step);
        steps.addListener(SWT.Selection, _ -> step = steps.getText());
        new Label(row, SWT.NONE).setText(message("common.rows"));
        Spinner rows = new Spinner(row, SWT.BORDER);
        rows.setValues(limit, 1, 1_000_000, 0, 100, 1000);
        rows.addListener(SWT.Modify, _ -> limit = rows.getSelection());
        Label pause = new Label(area, SWT.NONE);
        pause.setText(message("run.pauseCondition"));
        GridDataFactory.swtDefaults().indent(0, 10).applyTo(pause);
        new ConditionEditor(area, pauseOn, new Surroundings() {
            @Override
            public Schema input() {
                return editing.inspection().fieldsOf(step).output();
            }
        });
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, CONFIGURE, message("run.configure.ask"), false);
        createButton(parent, OK, message("run.quickLaunch"), true).setFocus();
        createButton(parent, CANCEL, message("common.cancel"), false);
    }

    @Override
    protected void buttonPressed(int id) {
        super.buttonPressed(id);
        if (id == CONFIGURE) {
            setReturnCode(id);
            close();
        }
    }
}
