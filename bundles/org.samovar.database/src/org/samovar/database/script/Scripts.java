package org.samovar.database.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.DatabaseException;
import org.samovar.engine.sql.Effects;
import org.samovar.engine.sql.SqlScript;

/** Runs users' SQL. */
public final class Scripts {
    private static final int LONGEST_QUOTE = 300;

    private Scripts() {}

    /** Each statement gets all the values, as in Kettle. Null values make its question marks plain text. */
    public static Effects run(Database database, String script, boolean asOneStatement, List<Object> values) {
        Effects effects = Effects.NONE;
        List<String> statements = SqlScript.split(script, database.dialect());
        for (String statement : asOneStatement && !statements.isEmpty() ? List.of(script.strip()) : statements) {
            try {
                effects = effects.plus(
                        values == null ? database.execute(statement) : database.execute(statement, values));
            } catch (DatabaseException e) {
                throw e.adding(" In: " + excerpt(statement, database));
            }
        }
        return effects;
    }

    public static String read(Location file) throws IOException {
        try (InputStream in = file.read()) {
            return Encodings.named("")
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IOException(file + " is not text in " + Encodings.named("") + ". Save it in that encoding.", e);
        }
    }

    /** A statement that speaks of a password is cut short there. */
    private static String excerpt(String statement, Database database) {
        String line = statement
                .replaceAll("\\s+", " ")
                .replaceFirst("(?i)(password|identified|secret|credential).*", "$1 ...");
        String safe = database.spec().password().isEmpty()
                ? line
                : line.replace(database.spec().password(), "****");
        return safe.length() > LONGEST_QUOTE ? safe.substring(0, LONGEST_QUOTE) + "..." : safe;
    }
}
