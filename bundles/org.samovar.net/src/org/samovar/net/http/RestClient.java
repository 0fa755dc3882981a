package org.samovar.net.http;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Encodings;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;
import org.samovar.net.RowCalls;

@Step(
        name = "REST client",
        category = Step.Category.NETWORK,
        summary = "Sends a request for each row, and adds the answer whatever its status.")
@Stored({
    "headers/header/*=header_*",
    "parameters/parameter/*=parameter_*",
    "matrixParameters/matrixParameter/*=matrix_parameter_*",
    "result/name=result_name",
    "result/code=result_code"
})
public record RestClient(
        @Xml(".") @Label("Address") Target target,
        @Expand @AppliesIf("!methodInField") Method method,

        @Xml("dynamicMethod") @Label("Take the method from a field")
        boolean methodInField,

        @Xml("methodFieldName")
        @Expand
        @Refers(Refers.To.INPUT_FIELD)
        @AppliesIf("methodInField")
        @Label("Field with the method")
        String methodField,

        @Xml("bodyField")
        @Expand
        @Refers(Refers.To.INPUT_FIELD)
        @Label("Field with the body")
        @Help("It is sent with POST, PUT and PATCH.")
        String bodyField,

        @Xml("applicationType") @Lenient @Label("Type of the body")
        BodyType bodyType,

        @Xml("result") @Shown(Shown.As.OWN_TAB) @Label("New fields")
        AnswerFields result,

        @Xml("headers/header") List<Named> headers,

        @Xml("parameters/parameter")
        @Label("Query parameters")
        @Help("They are sent with POST, PUT, PATCH and DELETE. For GET, write them into the URL.")
        List<Named> parameters,

        @Xml("matrixParameters/matrixParameter") List<Named> matrixParameters,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Login and proxy")
        Login login,

        @Xml("trustStoreFile")
        @Expand
        @Refers(Refers.To.FILE)
        @Help("A JKS, PKCS12 or PEM file with the certificates to trust.")
        String trustStore,

        @Xml("trustStorePassword") @Shown(Shown.As.SECRET) String trustStorePassword)
        implements StepLogic {
    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset=\"?([^\\s;\"]+)");

    /** What a request asks for. */
    public enum Method {
        @Label("GET")
        GET,
        @Label("POST")
        POST,
        @Label("PUT")
        PUT,
        @Label("DELETE")
        DELETE,
        @Label("HEAD")
        HEAD,
        @Label("OPTIONS")
        OPTIONS,
        @Label("PATCH")
        PATCH;

        boolean hasBody() {
            return this == POST || this == PUT || this == PATCH;
        }

        boolean hasParameters() {
            return hasBody() || this == DELETE;
        }
    }

    /** The Content-Type of a body, unless a header gives one. */
    public enum BodyType {
        @Spelling("TEXT PLAIN")
        PLAIN_TEXT("text/plain"),
        XML("application/xml"),
        JSON("application/json"),
        @Spelling("OCTET STREAM")
        OCTET_STREAM("application/octet-stream"),
        XHTML("application/xhtml+xml"),
        @Spelling("FORM URLENCODED")
        FORM("application/x-www-form-urlencoded"),
        @Spelling("ATOM XML")
        ATOM("application/atom+xml"),
        @Spelling("SVG XML")
        SVG("application/svg+xml"),
        @Spelling("TEXT XML")
        @Label("XML as text")
        XML_AS_TEXT("text/xml");

        private final String mediaType;

        BodyType(String mediaType) {
            this.mediaType = mediaType;
        }
    }

    public record Named(
            @Expand @Refers(Refers.To.INPUT_FIELD) String field,
            @Expand String name) {}

    @Override
    public Plan bind(StepContext step) {
        List<String> read = new ArrayList<>(List.of(
                target.usedField(),
                methodInField ? methodField : "",
                methodInField || method.hasBody() ? bodyField : ""));
        headers.forEach(header -> read.add(header.field));
        if (methodInField || method.hasParameters()) {
            Stream.concat(parameters.stream(), matrixParameters.stream()).forEach(each -> read.add(each.field));
        }
        return RowCalls.plan(step, read, result.fields(step.conversions()), "Rest001", run -> {
            if (!methodInField && !method.hasParameters() && parameters.size() + matrixParameters.size() > 0) {
                run.log()
                        .warn("As in Kettle, the parameters are not sent with " + method
                                + ". Write them into the URL.");
            }
            Network network = Network.of(run);
            Web web = run.own(new Web(
                    network.line(0, 0),
                    login.access(
                            network,
                            () -> trustStore.isEmpty() ? network.tls() : network.tls(trustStore, trustStorePassword),
                            true)));
            return result.calls(run, web, this::request, answer -> answer.text(StandardCharsets.UTF_8));
        });
    }

    private Request request(RowCalls.Values row) throws IOException {
        Method used = methodInField ? methodNamed(row.text(methodField)) : method;
        Request request = target.request(used.name(), row);
        if (used.hasParameters() || method.hasParameters()) {
            request.matrix(pairs(matrixParameters, row));
            request.query(pairs(parameters, row));
        }
        pairs(headers, row).forEach(header -> request.header(header.name(), header.value()));
        if (used.hasBody()) {
            Matcher named = CHARSET.matcher(request.header("Content-Type").orElse(""));
            request.body(
                    Request.Body.of(row.bytes(
                            bodyField, named.find() ? Encodings.named(named.group(1)) : StandardCharsets.UTF_8)),
                    bodyType.mediaType);
        }
        return request;
    }

    private Method methodNamed(String name) {
        return Stream.of(Method.values())
                .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new SamovarException("The field '" + methodField + "' holds '" + name
                        + "', but must hold one of " + List.of(Method.values()) + "."));
    }

    private static List<Pair> pairs(List<Named> list, RowCalls.Values row) {
        return list.stream()
                .map(each -> new Pair(each.name, row.text(each.field)))
                .toList();
    }
}
