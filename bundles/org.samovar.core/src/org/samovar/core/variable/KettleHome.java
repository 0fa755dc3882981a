package org.samovar.core.variable;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.samovar.core.SamovarException;

/** The user's {@code .kettle} folder. Nothing here writes to it. */
public final class KettleHome {
    private static final String JNDI_ROOT = "KETTLE_JNDI_ROOT";
    private static final String HOME = "KETTLE_HOME";
    private static final String UTF8_MARK_AS_LATIN1 = "\u00EF\u00BB\u00BF";

    private KettleHome() {}

    /** The variables that every run starts with: kettle.properties, overridden by the Java system properties. */
    public static Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(variables(System.getenv(HOME), System.getProperties()));
        // Kettle's launch scripts make a variable of it.
        Optional.ofNullable(System.getenv(JNDI_ROOT))
                .filter(KettleHome::isSet)
                .ifPresent(root -> variables.put(JNDI_ROOT, root));
        return variables;
    }

    /** The same for a given value of the environment variable KETTLE_HOME, which may be null, and given properties. */
    public static Map<String, String> variables(String environmentHome, Properties system) {
        String home = home(environmentHome, system);
        Variables variables = new Variables(Map.of());
        if (isSet(home)) {
            variables.set(HOME, home);
        }
        File folder = folder(environmentHome, system);
        // A reference that is not known yet stays, and is replaced when the variable is used.
        for (Map.Entry<Object, Object> entry :
                read(new File(folder, "kettle.properties")).entrySet()) {
            variables.set((String) entry.getKey(), variables.expand((String) entry.getValue()));
        }
        for (String name : system.stringPropertyNames()) {
            variables.set(name, system.getProperty(name, ""));
        }
        return variables.all();
    }

    /** As a run's variables name it. */
    public static Path folder(Variables variables) {
        String home = variables.get(HOME);
        return isSet(home) ? Path.of(home, ".kettle") : folder();
    }

    public static Path folder() {
        return folder(System.getenv(HOME), System.getProperties()).toPath();
    }

    private static File folder(String environmentHome, Properties system) {
        String home = home(environmentHome, system);
        return new File(isSet(home) ? home : system.getProperty("user.home"), ".kettle");
    }

    private static String home(String environmentHome, Properties system) {
        return isSet(environmentHome) ? environmentHome : system.getProperty(HOME);
    }

    private static Properties read(File file) {
        Properties properties = new Properties();
        if (!file.exists()) {
            return properties;
        }
        try (InputStream in = new FileInputStream(file)) {
            properties.load(new StringReader(decode(in.readAllBytes())));
            return properties;
        } catch (IOException e) {
            throw new SamovarException("Cannot read " + e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            throw new SamovarException(
                    file + " has a \\u without four hex digits. Write a backslash as \\\\, as in C:\\\\users.", e);
        }
    }

    /** Latin-1, as Kettle reads it, unless an editor has marked the file as Unicode. */
    private static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        if (text.startsWith(UTF8_MARK_AS_LATIN1)) {
            return new String(bytes, StandardCharsets.UTF_8).substring(1);
        }
        boolean utf16 = text.startsWith("\u00FF\u00FE") || text.startsWith("\u00FE\u00FF");
        return utf16 ? new String(bytes, StandardCharsets.UTF_16) : text;
    }

    private static boolean isSet(String value) {
        return value != null && !value.isEmpty();
    }
}
