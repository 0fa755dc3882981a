package org.samovar.engine.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.samovar.model.Node;
import org.samovar.model.Step;

/**
 * Tells a type whose jar an application has left out from one that Samovar lacks. Each line of {@code parts.txt} has a
 * jar, the word steps or entries, and the ids in that index of the jar.
 */
public final class MissingTypes {
    private MissingTypes() {}

    /** A sentence that lacks only its first word, "Its". */
    public static String explain(Node node) {
        return "type, " + node.getType() + ", "
                + jarOf(node)
                        .map(jar -> "needs " + jar + ", which is not on the class path.")
                        .orElse("is unknown.");
    }

    /** Empty if none of Samovar's jars has the type. */
    public static Optional<String> jarOf(Node node) {
        String index = node instanceof Step ? "steps" : "entries";
        try (InputStream parts = MissingTypes.class.getResourceAsStream("parts.txt")) {
            return new String(parts.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split(" "))
                    .filter(words -> words[1].equals(index))
                    .filter(words -> Arrays.stream(words).skip(2).anyMatch(id -> id.equalsIgnoreCase(node.getType())))
                    .map(words -> words[0])
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
