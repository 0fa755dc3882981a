package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.engine.Inspection;
import org.samovar.ide.NodeType;
import org.samovar.ide.form.Forms;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;
import org.samovar.ui.help.ReferenceWindow;

/** The form of a step, an entry or the whole flow, with its name and its problems. It follows the model. */
public final class SettingsPanel {
    private SettingsPanel() {}

    /** Adds one child to the parent, which has a grid layout. */
    public static Composite create(Composite parent, Editing editing, EObject subject) {
        Composite panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 6).applyTo(panel);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(panel);
        FormView form;
        if (subject instanceof Node node) {
            Surroundings around = new NodeSurroundings(editing, node);
            addHeader(panel, editing, node, around);
            form = new FormView(panel, Forms.of(node), around);
            addProblems(panel, editing, node);
            NodeType.of(node).ifPresent(type -> Ui.onHelp(panel, () -> ReferenceWindow.show(type)));
        } else {
            form = new FormView(panel, Forms.of((Flow) subject), new FlowSurroundings(editing));
        }
        editing.listen(panel, form::refresh);
        return panel;
    }

    private static void addHeader(Composite panel, Editing editing, Node node, Surroundings around) {
        Optional<NodeType> type = NodeType.of(node);
        Composite header = new Composite(panel, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(4, 0)
                .spacing(10, 0)
                .applyTo(header);
        GridDataFactory.fillDefaults().applyTo(header);
        new Label(header, SWT.NONE).setImage(Icons.of(Icons.url(type), 28));
        ValueEditor name = new ValueEditor(header, Forms.nameOf(node), around);
        GridDataFactory.swtDefaults()
                .hint(260, SWT.DEFAULT)
                .applyTo(name.control().getParent());
        editing.listen(header, name::refresh);
        Label summary = new Label(header, SWT.WRAP);
        summary.setText(Ui.plain(type.map(known -> known.name() + ": " + known.summary())
                .orElse(message("form.notInstalled", node.getType()))));
        Tint.QUIET.applyTo(summary);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(100, SWT.DEFAULT)
                .applyTo(summary);
    }

    private static void addProblems(Composite panel, Editing editing, Node node) {
        CLabel problem = new CLabel(panel, SWT.NONE);
        GridDataFactory.fillDefaults().hint(100, 24).applyTo(problem);
        Runnable show = () -> {
            List<Inspection.Finding> findings = editing.findingsOf(node);
            if (((GridData) problem.getLayoutData()).exclude != findings.isEmpty()) {
                ((GridData) problem.getLayoutData()).exclude = findings.isEmpty();
                problem.setVisible(!findings.isEmpty());
                panel.layout();
            }
            problem.setImage(
                    findings.isEmpty() ? null : Icons.of(findings.get(0).isError() ? "error" : "warning"));
            problem.setText(
                    findings.isEmpty()
                            ? ""
                            : Ui.plain(
                                    StringUtils.normalizeSpace(findings.get(0).message())));
        };
        show.run();
        editing.listen(problem, show);
    }
}
