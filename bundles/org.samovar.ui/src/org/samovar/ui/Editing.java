package org.samovar.ui;

import static org.samovar.ui.Messages.message;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.samovar.engine.Inspection;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.edit.Change;
import org.samovar.model.Flow;
import org.samovar.model.Node;

/** A document that is being edited: its history, and what is known of its fields and problems. For the UI thread. */
public final class Editing {
    private final CommandStack stack;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final LiveCheck check = new LiveCheck(this);
    private Document document;
    private boolean recording;

    public Editing(Document document, CommandStack stack) {
        this.document = document;
        this.stack = stack;
        stack.addCommandStackListener(_ -> changed());
    }

    public Document document() {
        return document;
    }

    public Flow flow() {
        return document.flow();
    }

    /** Starts afresh with another document. */
    public void replace(Document other) {
        document = other;
        stack.flush();
    }

    /** The listener hears of every edit, undo and new inspection for as long as the widget lives. */
    public void listen(Widget owner, Runnable listener) {
        listeners.add(listener);
        owner.addListener(SWT.Dispose, _ -> listeners.remove(listener));
    }

    /** Makes one step of undo, unless nothing changes. */
    public void edit(String label, Runnable work) {
        tryOut(label, () -> {
            work.run();
            return true;
        });
    }

    /** As {@link #edit}, but all is taken back if the work says no, as a dialog does on Cancel. Edits within it join it. */
    public void tryOut(String label, BooleanSupplier work) {
        if (recording) {
            work.getAsBoolean();
            changed();
            return;
        }
        Change change = new Change(flow());
        boolean keep = false;
        recording = true;
        try {
            keep = work.getAsBoolean();
        } finally {
            recording = false;
            finish(label, change, keep);
        }
    }

    private void finish(String label, Change change, boolean keep) {
        boolean differs = change.end();
        if (differs && keep) {
            stack.execute(new Command(label) {
                @Override
                public void undo() {
                    change.toggle();
                }

                @Override
                public void redo() {
                    change.toggle();
                }
            });
            return;
        }
        if (differs) {
            change.toggle();
        }
        changed();
    }

    /** Whether a dialog is trying out changes. */
    public boolean isRecording() {
        return recording;
    }

    /** The latest, which may lag a moment behind the model. */
    public Inspection inspection() {
        return check.latest();
    }

    /** Waits for a step's fields as the model stands. Its database, and those of the steps before it, are asked. */
    public Inspection.Fields freshFields(Node step) {
        return check.fresh(namesUpTo(step)).fieldsOf(step.getName());
    }

    /** Asks them in the background. */
    public void learnFields(Node step) {
        check.ask(namesUpTo(step));
    }

    /** What to tell a user who wants the fields of a step that none reach. */
    public String whyNoFields() {
        return message("ui.noFields") + " "
                + inspection().findings().stream()
                        .filter(Inspection.Finding::isError)
                        .findFirst()
                        .map(finding -> finding.node() + ": " + finding.message())
                        .orElse(message("ui.noFields.hint"));
    }

    private static Set<String> namesUpTo(Node step) {
        return Flows.upstream(step, true).stream().map(Node::getName).collect(Collectors.toSet());
    }

    public List<Inspection.Finding> findingsOf(Node node) {
        return inspection().findings().stream()
                .filter(finding -> finding.node().equals(node.getName()))
                .sorted(Comparator.comparing(finding -> !finding.isError()))
                .toList();
    }

    /** Call it also when files that the document names may have changed. */
    public void checkAgain() {
        check.request();
    }

    public void close() {
        check.close();
    }

    private void changed() {
        checkAgain();
        notifyListeners();
    }

    void notifyListeners() {
        listeners.stream().filter(listeners::contains).forEach(Runnable::run);
    }
}
