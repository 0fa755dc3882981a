package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.samovar.model.ModelFactory;
import org.samovar.model.Note;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.NoteStyle;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Edits a note's text, font and colours. */
public final class NoteDialog extends LargeDialog {
    private static final List<Integer> PAPERS =
            List.of(0xfff3bf, 0xffdfbf, 0xffd9de, 0xe5dbff, 0xd3e7ff, 0xd3f5dc, 0xf1f3f5);

    private final Note note;
    private Text text;

    /** It changes the note as the user works; the caller takes that back on Cancel. */
    public NoteDialog(Note note) {
        super(message("form.note"), 620, 420);
        this.note = note;
    }

    public static Note createNote() {
        Note note = ModelFactory.eINSTANCE.createNote();
        usePaper(note, PAPERS.get(0));
        return note;
    }

    private static void usePaper(Note note, int paper) {
        RGB light = Tint.rgb(paper);
        NoteStyle.BACKGROUND.set(note, light);
        NoteStyle.BORDER.set(note, new RGB(light.red * 5 / 6, light.green * 5 / 6, light.blue * 5 / 6));
    }

    @Override
    protected void fill(Composite area) {
        text = new Text(area, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(text);
        text.setText(note.getText());
        text.addListener(SWT.Modify, _ -> note.setText(text.getText()));
        addFont(row(area));
        addColours(row(area));
        Ui.later(text, this::showStyle);
    }

    private static Composite row(Composite area) {
        Composite row = new Composite(area, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(8).center(true).applyTo(row);
        return row;
    }

    private void addFont(Composite row) {
        Combo family = new Combo(row, SWT.NONE);
        family.setItems(Stream.of(row.getDisplay().getFontList(null, true))
                .map(FontData::getName)
                .distinct()
                .sorted()
                .toArray(String[]::new));
        family.setText(NoteStyle.fontData(note).getName());
        family.setLayoutData(new RowData(240, SWT.DEFAULT));
        on(family, SWT.Modify, () -> note.setFontName(family.getText()));
        Spinner size = new Spinner(row, SWT.BORDER);
        size.setValues(NoteStyle.fontData(note).getHeight(), 4, 96, 0, 1, 4);
        size.setToolTipText(message("common.size"));
        on(size, SWT.Modify, () -> note.setFontSize(size.getSelection()));
        addSwitch(row, message("form.bold"), note.isBold(), note::setBold);
        addSwitch(row, message("form.italic"), note.isItalic(), note::setItalic);
    }

    private void addSwitch(Composite row, String label, boolean initial, Consumer<Boolean> setter) {
        Button box = WidgetFactory.button(SWT.CHECK).text(label).create(row);
        box.setSelection(initial);
        on(box, SWT.Selection, () -> setter.accept(box.getSelection()));
    }

    private void addColours(Composite row) {
        Map<NoteStyle, ColorSelector> selectors = new EnumMap<>(NoteStyle.class);
        for (int paper : PAPERS) {
            Canvas swatch = new Canvas(row, SWT.NONE);
            swatch.setLayoutData(new RowData(22, 22));
            swatch.setCursor(row.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
            swatch.addListener(SWT.Paint, event -> {
                event.gc.setAntialias(SWT.ON);
                event.gc.setBackground(new Color(Tint.rgb(paper)));
                event.gc.fillOval(1, 1, 19, 19);
                event.gc.setForeground(Tint.LINE.color());
                event.gc.drawOval(1, 1, 19, 19);
            });
            on(swatch, SWT.MouseDown, () -> {
                usePaper(note, paper);
                selectors.forEach((style, selector) -> selector.setColorValue(style.of(note)));
            });
        }
        for (NoteStyle style : NoteStyle.values()) {
            new Label(row, SWT.NONE).setText(style.label());
            ColorSelector selector = new ColorSelector(row);
            selector.setColorValue(style.of(note));
            selector.addListener(_ -> {
                style.set(note, selector.getColorValue());
                showStyle();
            });
            selectors.put(style, selector);
        }
    }

    private void on(Control control, int type, Runnable change) {
        control.addListener(type, _ -> {
            change.run();
            showStyle();
        });
    }

    private void showStyle() {
        text.setFont(NoteStyle.font(note));
        text.setForeground(new Color(NoteStyle.FONT.of(note)));
        text.setBackground(new Color(NoteStyle.BACKGROUND.of(note)));
    }

    /** Kettle reads the size from the file. */
    @Override
    protected void okPressed() {
        Point size = NoteStyle.size(note);
        note.setWidth(size.x);
        note.setHeight(size.y);
        super.okPressed();
    }
}
