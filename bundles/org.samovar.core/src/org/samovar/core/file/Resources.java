package org.samovar.core.file;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.samovar.core.SamovarException;

/** The places that are read through URLs: a class path, and each archive or host of a URL that was handed in. */
final class Resources {
    private static final String CLASS_PATH = "classpath:";

    private final ClassLoader loader;
    private final Map<String, URL> roots = new ConcurrentHashMap<>();

    Resources(ClassLoader loader) {
        this.loader = loader;
    }

    /** Remembers the URL's root, so that the addresses of the files beside it can be resolved too. */
    Location add(URL url) throws IOException {
        String address = url.toExternalForm();
        int inArchive = address.lastIndexOf("!/");
        int rootEnd = inArchive >= 0
                ? inArchive + 2
                : address.length() - url.getFile().length() + 1;
        roots.putIfAbsent(address.substring(0, rootEnd), url);
        return find(address);
    }

    /** Null if the address lies in no such place. */
    Location find(String address) throws IOException {
        if (address.startsWith(CLASS_PATH)) {
            String path = Addresses.decode(address.substring(CLASS_PATH.length()));
            return ResourceLocation.of(CLASS_PATH + "/", path, loader::getResource);
        }
        String longest = "";
        for (String root : roots.keySet()) {
            longest = address.startsWith(root) && root.length() > longest.length() ? root : longest;
        }
        String root = longest;
        return root.isEmpty()
                ? null
                : ResourceLocation.of(
                        root, Addresses.decode(address.substring(root.length())), path -> url(root, path));
    }

    /** The first URL lends its protocol handler, which a container may not have registered. Only this constructor can borrow one. */
    @SuppressWarnings("deprecation")
    private URL url(String root, String path) {
        try {
            return new URL(
                    roots.get(root),
                    root + new URI(null, null, "/" + path, null).toASCIIString().substring(1));
        } catch (MalformedURLException | URISyntaxException e) {
            throw new SamovarException(root + path + " is not a valid address: " + e.getMessage(), e);
        }
    }
}
