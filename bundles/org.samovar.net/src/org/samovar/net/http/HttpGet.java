package org.samovar.net.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.file.Encodings;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.net.RowCalls;

@Step(
        name = "HTTP client",
        category = Step.Category.NETWORK,
        summary = "Gets a URL for each row, with fields as parameters, and adds the answer.")
@Stored({"lookup/arg/*=arg_*", "lookup/header/*=header_*", "result/name=result_name", "result/code=result_code"})
public record HttpGet(
        @Xml(".") @Label("Address") Target target,

        @Initial("UTF-8") @Expand @Help("For an answer that names none.")
        String encoding,

        @Xml("result") @Label("New fields") AnswerFields result,
        @Xml("lookup/arg") @Label("Query parameters") List<Argument> parameters,
        @Xml("lookup/header") List<Argument> headers,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Login and proxy")
        Login login,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Time-outs")
        Timeouts timeouts)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        List<String> read = new ArrayList<>(List.of(target.usedField()));
        Stream.concat(parameters.stream(), headers.stream()).forEach(each -> read.add(each.field()));
        AnswerFields.Reading reading = AnswerFields.strict(
                Optional.of(encoding).filter(name -> !name.isBlank()).map(Encodings::named));
        return RowCalls.plan(
                step,
                read,
                result.fields(step.conversions()),
                "HTTP001",
                run -> result.calls(run, timeouts.client(run, login), this::request, reading));
    }

    private Request request(RowCalls.Values row) throws IOException {
        Request request = target.request("GET", row);
        request.query(parameters.stream().map(parameter -> parameter.of(row)).toList());
        headers.forEach(header -> request.header(header.name(), row.text(header.field())));
        return request;
    }
}
