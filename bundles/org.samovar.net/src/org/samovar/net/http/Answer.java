package org.samovar.net.http;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.text.StringEscapeUtils;
import org.samovar.net.RowCalls;

/**
 * What a server sent. Reading the body fails if it is cut short.
 *
 * @param request its method and address, for messages
 * @param charset the one that the server named
 */
record Answer(
        String request, int status, List<Pair> headers, String mediaType, Optional<Charset> charset, InputStream body)
        implements Closeable {
    String text(Charset unlessNamed) throws IOException {
        byte[] bytes = body.readNBytes(RowCalls.MAX_ANSWER_BYTES);
        if (body.read() >= 0) {
            throw new IOException("The answer to " + request + " is larger than " + (RowCalls.MAX_ANSWER_BYTES >> 20)
                    + " MB, the most that a field takes. Save it with the HTTP job entry.");
        }
        return new String(bytes, charset.orElse(unlessNamed));
    }

    Optional<String> header(String name) {
        return headers.stream()
                .filter(header -> header.name().equalsIgnoreCase(name))
                .map(Pair::value)
                .findFirst();
    }

    /** A JSON object, with an array for a header that repeats. A hash map gives Kettle's order. */
    String headersAsJson() {
        Map<String, List<String>> byName = new HashMap<>();
        headers.forEach(header ->
                byName.computeIfAbsent(header.name(), _ -> new ArrayList<>()).add(quoted(header.value())));
        StringJoiner json = new StringJoiner(",", "{", "}");
        byName.forEach((name, values) -> json.add(
                quoted(name) + ":" + (values.size() == 1 ? values.get(0) : "[" + String.join(",", values) + "]")));
        return json.toString();
    }

    IOException refusal() {
        return new IOException("Cannot " + request + ": the server answered with status " + status
                + (status == 401 ? ". Check the user name and password." : "."));
    }

    @Override
    public void close() throws IOException {
        body.close();
    }

    private static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJson(text) + '"';
    }
}
