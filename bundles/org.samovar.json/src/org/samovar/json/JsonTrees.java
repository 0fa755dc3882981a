package org.samovar.json;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.minidev.json.JSONArray;
import org.samovar.engine.step.document.Document;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON as leniently as Kettle does. */
final class JsonTrees {
    private static final int LONGEST_TEXT = 64 << 20;
    private static final int DEEPEST = 1000;
    /** Kettle reads a longer number as a BigDecimal. */
    private static final int DIGITS_OF_A_DOUBLE = 18;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(LONGEST_TEXT)
                    .maxNestingDepth(DEEPEST)
                    .build())
            .build();

    private JsonTrees() {}

    /** Takes a value at whose first token the parser stands. */
    @FunctionalInterface
    interface Visitor {
        void visit(JsonParser parser) throws IOException;
    }

    /** Visits each top-level value, until the visitor closes the parser. An empty file is an error, but an empty field is not. */
    static void read(Document document, Visitor visitor) throws IOException {
        try (InputStream in = document.open();
                JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), in)) {
            if (parser.nextToken() == null && document.file() != null) {
                throw new IOException(document + " is empty.");
            }
            for (boolean more = parser.hasCurrentToken();
                    more;
                    more = !parser.isClosed() && parser.nextToken() != null) {
                visitor.visit(parser);
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            String place = e.getLocation() == null
                    ? ""
                    : ", line " + e.getLocation().getLineNr() + ", column "
                            + e.getLocation().getColumnNr();
            throw new IOException(
                    document + place + ": " + e.getOriginalMessage().replaceAll("Source: REDACTED[^;]*; ", ""), e);
        }
    }

    /** Maps, lists, texts, numbers, booleans and null. */
    static Object tree(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT:
                Map<String, Object> members = new LinkedHashMap<>();
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    parser.nextToken();
                    members.put(name, tree(parser));
                }
                return members;
            case START_ARRAY:
                List<Object> items = new JSONArray();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(tree(parser));
                }
                return items;
            case VALUE_NUMBER_INT:
                return parser.getNumberValue();
            case VALUE_NUMBER_FLOAT:
                return parser.getStringLength() > DIGITS_OF_A_DOUBLE
                        ? parser.getDecimalValue()
                        : (Object) parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE:
                return parser.getBooleanValue();
            case VALUE_NULL:
                return null;
            default:
                return parser.getString();
        }
    }
}
