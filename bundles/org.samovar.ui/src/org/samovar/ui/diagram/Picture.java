package org.samovar.ui.diagram;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.draw2d.ScaledGraphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.LayerConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.samovar.ui.Tint;

/** Draws a diagram into a PNG file. */
public final class Picture {
    private static final double MOST_PIXELS = 60e6;
    private static final double LONGEST_SIDE = 16_000;

    private Picture() {}

    /** At twice the size, so that it stays sharp in documents, unless that would be huge. */
    public static void save(Diagram diagram, Path file) throws IOException {
        List<EObject> selected = diagram.selected(EObject.class);
        diagram.select(List.of());
        Rectangle content = diagram.contentBounds();
        double scale = Math.min(
                Math.min(2, LONGEST_SIDE / Math.max(content.width, content.height)),
                Math.sqrt(MOST_PIXELS / content.width / content.height));
        Image image =
                new Image(diagram.canvas().getDisplay(), (int) (content.width * scale), (int) (content.height * scale));
        GC gc = new GC(image);
        gc.setBackground(Tint.CANVAS.color());
        gc.fillRectangle(image.getBounds());
        SWTGraphics plain = new SWTGraphics(gc);
        ScaledGraphics graphics = new ScaledGraphics(plain);
        graphics.scale(scale);
        graphics.translate(-content.x, -content.y);
        diagram.layer(LayerConstants.PRINTABLE_LAYERS).paint(graphics);
        graphics.dispose();
        plain.dispose();
        gc.dispose();
        ImageLoader png = new ImageLoader();
        png.data = new ImageData[] {image.getImageData()};
        image.dispose();
        diagram.select(selected);
        try (OutputStream out = Files.newOutputStream(file)) {
            png.save(out, SWT.IMAGE_PNG);
        }
    }
}
