package org.samovar.script;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.TreeMap;

/**
 * A library of functions. Each is defined by its signature, in which a name with a question mark is optional and three
 * dots allow any number more.
 *
 * @param <C> what a function is called with
 */
public final class Functions<C> {
    private final Map<String, Definition<C>> byName = new TreeMap<>();

    /** What a function does. */
    @FunctionalInterface
    public interface Body<C> {
        Object apply(C call) throws IOException;
    }

    /** A function, and how many arguments it takes. */
    public record Definition<C>(String signature, int least, int most, Body<C> body) {
        /** Empty if the count is right. */
        public Optional<String> objection(int arguments) {
            return arguments >= least && arguments <= most
                    ? Optional.empty()
                    : Optional.of(
                            signature + " cannot take " + arguments + " argument" + (arguments == 1 ? "." : "s."));
        }
    }

    public void define(String signature, Body<C> body) {
        int open = signature.indexOf('(');
        int all = 0;
        int least = 0;
        for (StringTokenizer names = new StringTokenizer(signature.substring(open), "(),; ");
                names.hasMoreTokens();
                all++) {
            String name = names.nextToken();
            least += name.endsWith("?") || name.equals("...") ? 0 : 1;
        }
        byName.put(
                signature.substring(0, open),
                new Definition<>(signature, least, signature.contains("...") ? Integer.MAX_VALUE : all, body));
    }

    public Map<String, Definition<C>> all() {
        return Collections.unmodifiableMap(byName);
    }

    public List<String> signatures() {
        return byName.values().stream().map(Definition::signature).toList();
    }
}
