package org.samovar.script.kettle;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Points the names of Kettle's classes in users' code at those of this package. */
public final class KettleNames {
    public static final String PACKAGE = KettleNames.class.getPackageName();

    /** A literal text is matched so as to be left alone. */
    private static final Pattern NAME = Pattern.compile(
            "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|(import\\s+)?(org\\.pentaho\\.(?:[a-z0-9_]+\\.)*)([A-Z]\\w*|\\*|[a-z0-9_]+)(\\s*;)?");

    private KettleNames() {}

    /**
     * The code with the same lines.
     *
     * @param missing the classes of Kettle that it names and this package lacks
     */
    public record Translation(String code, Set<String> missing) {
        /** To follow a compiler's message. */
        public String hint() {
            return missing.isEmpty() ? "" : ". Samovar does not have Kettle's " + String.join(", ", missing) + ".";
        }
    }

    /** An import of a missing class is dropped, since many are never used. */
    public static Translation translate(String code) {
        Set<String> missing = new TreeSet<>();
        String translated = !code.contains("org.pentaho.")
                ? code
                : NAME.matcher(code).replaceAll(found -> {
                    String name = found.group(3);
                    if (name == null) {
                        return Matcher.quoteReplacement(found.group());
                    }
                    boolean isClass = Character.isUpperCase(name.charAt(0));
                    if (isClass && KettleNames.class.getResource(name + ".class") == null) {
                        missing.add(found.group(2) + name);
                        return found.group(1) != null && found.group(4) != null ? "" : "$0";
                    }
                    return "$1" + PACKAGE + (isClass || name.equals("*") ? ".$3" : "") + "$4";
                });
        return new Translation(translated, missing);
    }
}
