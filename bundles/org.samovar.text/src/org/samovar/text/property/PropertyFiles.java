package org.samovar.text.property;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.PropertyResourceBundle;
import org.samovar.core.file.ByteOrderMark;
import org.samovar.core.file.Location;

/** Reads files of keys and values. */
final class PropertyFiles {
    private PropertyFiles() {}

    /** As a resource bundle is read: in UTF-8, or if it is not that, in ISO-8859-1. A byte order mark overrules both. */
    static Properties read(Location file) throws IOException {
        try (InputStream in = file.read()) {
            byte[] bytes = in.readAllBytes();
            PropertyResourceBundle bundle = ByteOrderMark.of(bytes).isPresent()
                    ? new PropertyResourceBundle(
                            new StringReader(ByteOrderMark.decode(bytes, StandardCharsets.UTF_8, file)))
                    : new PropertyResourceBundle(new ByteArrayInputStream(bytes));
            Properties properties = new Properties();
            bundle.keySet().forEach(key -> properties.setProperty(key, bundle.getString(key)));
            return properties;
        } catch (IllegalArgumentException e) {
            throw new IOException(file + " has a \\u without four hex digits. Write a backslash as \\\\.", e);
        }
    }

    /** By section. Keys above the first section are in one without a name. */
    static Map<String, Map<String, String>> readIni(Location file, Charset charset) throws IOException {
        String text;
        try (InputStream in = file.read()) {
            text = ByteOrderMark.decode(in.readAllBytes(), charset, file);
        }
        Map<String, Map<String, String>> sections = new LinkedHashMap<>();
        String section = "";
        for (String line : text.lines()
                .map(String::strip)
                .filter(line -> !line.matches("([;#].*)?"))
                .toList()) {
            if (line.startsWith("[") && line.endsWith("]")) {
                section = line.substring(1, line.length() - 1).strip();
                sections.putIfAbsent(section, new LinkedHashMap<>());
            } else {
                String[] pair = line.split("\\s*[=:]\\s*", 2);
                sections.computeIfAbsent(section, _ -> new LinkedHashMap<>())
                        .put(pair[0], pair.length > 1 ? pair[1] : "");
            }
        }
        return sections;
    }
}
