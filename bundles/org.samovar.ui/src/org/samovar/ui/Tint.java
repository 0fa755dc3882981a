package org.samovar.ui;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;

/** Samovar's colours, each for the light and the dark theme. */
public enum Tint {
    CANVAS(0xfbfcfd, 0x1e2126),
    GRID(0xd3d9e1, 0x3a3f48),
    RAISED(0xffffff, 0x2f343c),
    LINE(0x8792a2, 0x8b95a5),
    TEXT(0x1f2733, 0xe3e7ed),
    QUIET(0x687385, 0x9aa4b2),
    ACCENT(0x2f6fed, 0x6ea2ff),
    SELECTED(0xdce8ff, 0x2b4068),
    GOOD(0x178a4c, 0x4cc38a),
    BAD(0xd92d3a, 0xff7079),
    MISTAKEN(0xfdecee, 0x43282d),
    WARNING(0xb86e00, 0xf0b13e),
    KEYWORD(0x8038c9, 0xc792ea);

    private final Color light;
    private final Color dark;

    Tint(int light, int dark) {
        this.light = new Color(rgb(light));
        this.dark = new Color(rgb(dark));
    }

    public static RGB rgb(int hex) {
        return new RGB(hex >> 16, hex >> 8 & 0xff, hex & 0xff);
    }

    public Color color() {
        RGB tabs = JFaceResources.getColorRegistry().getRGB("org.eclipse.ui.workbench.ACTIVE_TAB_BG_END");
        return tabs != null && tabs.green < 128 ? dark : light;
    }

    /** Colours a control's text, and keeps the theme from colouring it back. */
    public void applyTo(Control control) {
        control.setData(
                "style",
                "color: " + String.format("#%02x%02x%02x", color().getRed(), color().getGreen(), color().getBlue()));
        control.setForeground(color());
    }
}
