package org.samovar.ui;

import static org.samovar.ui.Messages.message;

import java.util.Locale;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.samovar.model.Note;

/** The three colours of a note, and its font and size. */
public enum NoteStyle {
    FONT,
    BACKGROUND,
    BORDER;

    public static final int PADDING = 8;

    public String label() {
        return switch (this) {
            case FONT -> message("ui.font");
            case BACKGROUND -> message("ui.background");
            case BORDER -> message("ui.border");
        };
    }

    public RGB of(Note note) {
        return new RGB(channel(note, "Red"), channel(note, "Green"), channel(note, "Blue"));
    }

    public void set(Note note, RGB colour) {
        note.eSet(feature(note, "Red"), colour.red);
        note.eSet(feature(note, "Green"), colour.green);
        note.eSet(feature(note, "Blue"), colour.blue);
    }

    private int channel(Note note, String name) {
        return Math.clamp((Integer) note.eGet(feature(note, name)), 0, 255);
    }

    private EStructuralFeature feature(Note note, String channel) {
        return note.eClass().getEStructuralFeature(name().toLowerCase(Locale.ROOT) + channel);
    }

    public static FontData fontData(Note note) {
        FontData usual = JFaceResources.getDefaultFont().getFontData()[0];
        return new FontData(
                note.getFontName().isBlank() ? usual.getName() : note.getFontName(),
                note.getFontSize() > 0 ? note.getFontSize() : usual.getHeight(),
                (note.isBold() ? SWT.BOLD : 0) | (note.isItalic() ? SWT.ITALIC : 0));
    }

    /** It is shared: do not dispose of it. */
    public static Font font(Note note) {
        return JFaceResources.getResources().get(FontDescriptor.createFrom(fontData(note)));
    }

    /** A note is as large as its text. */
    public static Point size(Note note) {
        Dimension text = FigureUtilities.getTextExtents(note.getText(), font(note));
        return new Point(Math.max(32, text.width) + 2 * PADDING, text.height + 2 * PADDING);
    }
}
