package org.samovar.net.http;

import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;

/** A header or a parameter. */
record Pair(String name, String value) {
    /** As a form or a query holds them. */
    static String encode(List<Pair> pairs, Charset charset) {
        return pairs.stream().map(pair -> pair.encode(charset)).collect(Collectors.joining("&"));
    }

    /** A null value leaves out the equals sign. */
    String encode(Charset charset) {
        if (value != null && !charset.newEncoder().canEncode(value)) {
            throw new SamovarException("The parameter '" + name + "' has a character that " + charset + " lacks.");
        }
        return URLEncoder.encode(name, charset) + (value == null ? "" : "=" + URLEncoder.encode(value, charset));
    }
}
