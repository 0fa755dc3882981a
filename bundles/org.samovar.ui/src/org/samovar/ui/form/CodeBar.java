package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.ide.form.Property;
import org.samovar.ui.Icons;
import org.samovar.ui.Ui;

/** The line below code: it checks what is typed whenever the typing pauses, and has the button for a test. */
final class CodeBar {
    private static final int PAUSE_MILLIS = 400;

    private final Surroundings around;
    private final CLabel message;
    private final Runnable start = this::start;
    private Runnable check = () -> {};
    private int requested;

    /** Adds one child to the parent. */
    CodeBar(Composite parent, Surroundings around) {
        this.around = around;
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(bar);
        GridDataFactory.fillDefaults()
                .span(((GridLayout) parent.getLayout()).numColumns, 1)
                .applyTo(bar);
        message = new CLabel(bar, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, 24).applyTo(message);
        around.test()
                .ifPresent(test ->
                        Ui.button(bar, test.label(), test.work()).setToolTipText(message("form.testScript.help")));
    }

    /** The listener hears the result, unless more is typed first. */
    void check(String code, Property property, int position, Consumer<Optional<ScriptMistake>> listener) {
        int request = ++requested;
        check = () -> around.coding()
                .ifPresent(coding -> Ui.inBackground(
                        message,
                        "Samovar script check",
                        () -> coding.mistakeIn(code, property, position),
                        found -> {
                            if (request == requested) {
                                show(found.map(mistake ->
                                        message("form.mistake", mistake.line(), mistake.column(), mistake.problem())));
                                listener.accept(found);
                            }
                        },
                        failure -> show(Optional.of(failure))));
        message.getDisplay().timerExec(PAUSE_MILLIS, start);
    }

    private void start() {
        if (!message.isDisposed()) {
            check.run();
        }
    }

    void clear() {
        requested++;
        if (!message.isDisposed()) {
            show(Optional.empty());
        }
    }

    void onClick(Runnable work) {
        message.addListener(SWT.MouseUp, _ -> work.run());
    }

    private void show(Optional<String> problem) {
        message.setImage(problem.isPresent() ? Icons.of("error") : null);
        message.setText(Ui.plain(StringUtils.normalizeSpace(problem.orElse(""))));
    }
}
