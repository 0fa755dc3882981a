package org.samovar.ui;

import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.osgi.framework.FrameworkUtil;
import org.samovar.ide.NodeType;

/** SVG icons, drawn anew for each size so that none is blurred. */
public final class Icons {
    /** The size that the files declare. */
    public static final int SMALL = 16;

    private Icons() {}

    public static URL url(String name) {
        return FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg");
    }

    public static URL url(Optional<NodeType> type) {
        return type.map(known -> Objects.requireNonNullElse(known.icon(), url("step")))
                .orElse(url("unknown"));
    }

    public static ImageDescriptor descriptor(String name) {
        return ImageDescriptor.createFromURL(url(name));
    }

    /** For a disabled action. The system's own grey version looks brighter than the icon in a dark theme. */
    static ImageDescriptor faded(String name) {
        return ImageDescriptor.createFromImageDataProvider(zoom -> {
            ImageData pixels = descriptor(name).getImageData(zoom);
            for (int y = 0; y < pixels.height; y++) {
                for (int x = 0; x < pixels.width; x++) {
                    pixels.setAlpha(x, y, pixels.getAlpha(x, y) / 4);
                }
            }
            return pixels;
        });
    }

    public static Image of(String name) {
        return of(url(name), SMALL);
    }

    /** The image is shared: do not dispose of it. */
    public static Image of(URL file, int size) {
        ImageRegistry images = JFaceResources.getImageRegistry();
        String key = file + "@" + size;
        if (images.getDescriptor(key) == null) {
            ImageDescriptor svg = ImageDescriptor.createFromURL(file);
            images.put(
                    key,
                    ImageDescriptor.createFromImageDataProvider(
                            zoom -> svg.getImageData(Math.round((float) zoom * size / SMALL))));
        }
        return images.get(key);
    }
}
