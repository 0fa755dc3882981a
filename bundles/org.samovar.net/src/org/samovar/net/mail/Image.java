package org.samovar.net.mail;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.file.Location;
import org.samovar.engine.RunContext;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A picture that an HTML mail shows as {@code <img src="cid:ID">}. */
public record Image(
        @Xml("image_name") @Expand @Refers(Refers.To.FILE) String file,
        @Xml("content_id") @Expand @Label("Content ID") String id) {
    /** As in Kettle, a mail goes without a picture that is missing. */
    static Map<String, Location> find(List<Image> images, RunContext run) throws IOException {
        Map<String, Location> found = new LinkedHashMap<>();
        for (Image image : images) {
            Location file = run.files().resolve(image.file);
            if (file.exists() && !file.isFolder()) {
                found.put(image.id, file);
            } else {
                run.log().warn("The image " + file + " does not exist, and is left out.");
            }
        }
        return found;
    }
}
