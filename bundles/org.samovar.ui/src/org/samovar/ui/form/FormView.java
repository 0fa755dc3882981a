package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Property;
import org.samovar.ide.form.ScriptList;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;

/** The tabs of a form. A page gets its controls when it is first shown. */
public final class FormView {
    private final Surroundings around;
    private final CTabFolder tabs;
    private final List<Runnable> refreshers = new ArrayList<>();

    public FormView(Composite parent, Form form, Surroundings around) {
        this.around = around;
        tabs = LargeDialog.createTabs(parent);
        form.pages().forEach(page -> LargeDialog.addTab(tabs, page.title()));
        Runnable show = () -> {
            Composite page = (Composite) tabs.getSelection().getControl();
            if (page.getChildren().length == 0) {
                fill(page, form.pages().get(tabs.getSelectionIndex()));
            }
        };
        tabs.addListener(SWT.Selection, _ -> {
            Ui.commitTyping();
            show.run();
        });
        tabs.setSelection(form.openingPage());
        show.run();
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }

    private void fill(Composite parent, Form.Page page) {
        parent.setLayout(new FillLayout());
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        Composite content = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(12, 6)
                .applyTo(content);
        if (!page.parts().isEmpty() && page.parts().get(0) instanceof ScriptList scripts) {
            addScripts(content, scripts, page.parts().subList(1, page.parts().size()));
        } else {
            page.parts().forEach(part -> add(content, part));
        }
        // A bar that shows only under the pointer would hide that there are more options.
        scroller.setScrollbarsMode(SWT.NONE);
        scroller.setContent(content);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.setMinHeight(content.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        scroller.addListener(SWT.Resize, _ -> scroller.setMinHeight(content.computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
        parent.layout();
    }

    /** The scripts get most of the height, and the user can move the border. */
    private void addScripts(Composite content, ScriptList scripts, List<Form.Part> rest) {
        SashForm both = new SashForm(content, SWT.VERTICAL);
        both.setSashWidth(8);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(200, 480)
                .applyTo(both);
        Composite above = new Composite(both, SWT.NONE);
        Composite below = new Composite(both, SWT.NONE);
        List.of(above, below)
                .forEach(GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 4)::applyTo);
        both.setWeights(64, 36);
        ScriptTabs editor = new ScriptTabs(above, scripts, around);
        refreshers.add(editor::refresh);
        rest.forEach(part -> add(below, part));
        if (both.getShell().getData() instanceof SettingsDialog) {
            Ui.later(both, editor::focus);
        }
    }

    private void add(Composite content, Form.Part part) {
        if (part instanceof Form.Heading heading) {
            addHeading(content, heading.title());
        } else if (part instanceof Form.Rows rows) {
            refreshers.add(new GridEditor(content, rows, around)::refresh);
        } else if (part instanceof Form.Records records) {
            refreshers.add(new RecordsEditor(content, records, around)::refresh);
        } else if (part instanceof Form.Test test) {
            addHeading(content, message("form.condition"));
            refreshers.add(new ConditionEditor(content, test.condition(), around)::refresh);
        } else if (part instanceof Form.Value value) {
            Property.Kind kind = value.property().kind();
            Label label = new Label(content, SWT.NONE);
            label.setText(
                    kind == Property.Kind.FLAG ? "" : Ui.plain(value.property().label()));
            GridDataFactory.swtDefaults()
                    .align(SWT.BEGINNING, kind == Property.Kind.LINES ? SWT.BEGINNING : SWT.CENTER)
                    .applyTo(label);
            ValueEditor editor = new ValueEditor(content, value, around);
            editor.setLabel(label);
            refreshers.add(editor::refresh);
        }
    }

    private static void addHeading(Composite content, String title) {
        Label label = new Label(content, SWT.NONE);
        label.setText(Ui.plain(title));
        label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .indent(0, content.getChildren().length > 1 ? 10 : 0)
                .applyTo(label);
    }
}
