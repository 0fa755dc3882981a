package org.samovar.net.http;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;
import org.samovar.net.RowCalls;

/** The fields that an HTTP step adds. One without a name is left out. */
public record AnswerFields(
        @Xml("name") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("result") @Label("Body")
        String body,

        @Xml("code") @Expand @Refers(Refers.To.NEW_FIELD) @Label("Status code")
        String status,

        @Xml("response_time") @Expand @Refers(Refers.To.NEW_FIELD) @Label("Response time (ms)")
        String time,

        @Xml("response_header") @Expand @Refers(Refers.To.NEW_FIELD) @Label("Headers, as JSON")
        String headers) {
    private static final String PREVIEW_SENDS = "SAMOVAR_PREVIEW_POSTS";

    /** Makes a row's request. */
    @FunctionalInterface
    interface Requests {
        Request of(RowCalls.Values row) throws IOException;
    }

    /** Reads an answer's body, or refuses it. */
    @FunctionalInterface
    interface Reading {
        String of(Answer answer) throws IOException;
    }

    List<Field> fields(Conversions conversions) {
        return Stream.of(
                        conversions.newField(body, ValueType.STRING),
                        conversions.newField(status, ValueType.INTEGER),
                        conversions.newField(time, ValueType.INTEGER),
                        conversions.newField(headers, ValueType.STRING))
                .filter(field -> !field.name().isEmpty())
                .toList();
    }

    /** A preview sends no request that could change something, and leaves the fields null. */
    RowCalls.Action calls(StepRun run, Web web, Requests requests, Reading reading) {
        boolean sendsAll = run.changes().isPresent() || run.variables().isOn(PREVIEW_SENDS);
        Set<String> withheld = new HashSet<>();
        return row -> {
            Request request = requests.of(row);
            if (!sendsAll && !List.of("GET", "HEAD", "OPTIONS").contains(request.method())) {
                if (withheld.add(request.method())) {
                    run.log()
                            .warn("A preview sends no " + request.method() + " request, unless the variable "
                                    + PREVIEW_SENDS + " is Y.");
                }
                return named(new Object[4]);
            }
            long start = System.nanoTime();
            try (Answer answer = web.send(request)) {
                long millis = (System.nanoTime() - start) / 1_000_000;
                run.log().write(LogLevel.DETAILED, answer.request() + " gave status " + answer.status() + ".");
                return named(reading.of(answer), (long) answer.status(), millis, answer.headersAsJson());
            }
        };
    }

    /** As the HTTP client and HTTP post steps read: a missing login is an error, and JSON is UTF-8. */
    static Reading strict(Optional<Charset> chosen) {
        return answer -> {
            if (answer.status() == 401) {
                throw answer.refusal();
            }
            return answer.text(chosen.orElse(
                    answer.mediaType().equalsIgnoreCase("application/json")
                            ? StandardCharsets.UTF_8
                            : StandardCharsets.ISO_8859_1));
        };
    }

    private Object[] named(Object... values) {
        List<String> names = List.of(body, status, time, headers);
        return IntStream.range(0, values.length)
                .filter(i -> !names.get(i).isEmpty())
                .mapToObj(i -> values[i])
                .toArray();
    }
}
