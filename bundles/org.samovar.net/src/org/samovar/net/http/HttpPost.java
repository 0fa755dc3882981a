package org.samovar.net.http;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Encodings;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.RowCalls;

@Step(
        name = "HTTP post",
        category = Step.Category.NETWORK,
        summary = "Posts a field, a file or a form for each row, and adds the answer.")
@Stored({"lookup/arg/*=arg_*", "lookup/query/*=query_*", "result/name=result_name", "result/code=result_code"})
public record HttpPost(
        @Xml(".") @Label("Address") Target target,

        @Xml("requestEntity") @Expand @Refers(Refers.To.INPUT_FIELD) @Label("Field with the body")
        String bodyField,

        @Xml("postafile") @Label("That field names a file to post")
        boolean postsFile,

        @Initial("UTF-8") @Expand @Help("That of the body.") String encoding,
        @Xml("result") @Label("New fields") AnswerFields result,

        @Xml("lookup/arg") @Label("Form parameters and headers")
        List<Parameter> parameters,

        @Xml("lookup/query")
        @Label("Query parameters")
        @Help("If there is no other body they are posted as a form, as in Kettle.")
        List<Argument> query,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Login and proxy")
        Login login,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Time-outs")
        Timeouts timeouts)
        implements StepLogic {
    public record Parameter(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) @Required
            String field,

            @Xml("parameter") @Expand @Label("Name") String name,
            @Label("As a header") boolean header) {}

    @Override
    public Plan bind(StepContext step) {
        List<String> read = new ArrayList<>(List.of(target.usedField(), bodyField));
        parameters.forEach(each -> read.add(each.field));
        query.forEach(each -> read.add(each.field()));
        Charset charset = encoding.isBlank() ? StandardCharsets.UTF_8 : Encodings.named(encoding);
        return RowCalls.plan(step, read, result.fields(step.conversions()), "HTTPPOST001", run -> {
            if (!bodyField.isEmpty() && !parameters.stream().allMatch(Parameter::header)) {
                run.log().warn("The form parameters are not sent, since the field '" + bodyField + "' is the body.");
            }
            return result.calls(
                    run,
                    timeouts.client(run, login),
                    row -> request(row, charset, run),
                    AnswerFields.strict(Optional.empty()));
        });
    }

    private Request request(RowCalls.Values row, Charset charset, StepRun run) throws IOException {
        Request request = target.request("POST", row);
        List<Pair> form = new ArrayList<>();
        for (Parameter each : parameters) {
            if (each.header) {
                request.header(each.name, row.text(each.field));
            } else {
                form.add(new Pair(each.name, row.text(each.field)));
            }
        }
        List<Pair> asked = query.stream().map(each -> each.of(row)).toList();
        Request.Body body;
        if (bodyField.isEmpty() && form.isEmpty()) {
            body = form(asked, charset);
        } else {
            request.query(asked);
            body = bodyField.isEmpty()
                    ? form(form, charset)
                    : postsFile
                            ? Request.Body.of(run.files().resolve(row.text(bodyField)))
                            : Request.Body.of(row.bytes(bodyField, charset));
        }
        // Kettle calls even a form XML, unless a header says otherwise.
        request.body(body, encoding.isBlank() ? "text/xml" : "text/xml; charset=" + charset.name());
        return request;
    }

    private static Request.Body form(List<Pair> pairs, Charset charset) {
        return Request.Body.of(Pair.encode(pairs, charset).getBytes(StandardCharsets.US_ASCII));
    }
}
