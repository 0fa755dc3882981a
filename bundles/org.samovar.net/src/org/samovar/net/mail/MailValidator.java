package org.samovar.net.mail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "Mail validator",
        category = Step.Category.NETWORK,
        summary = "Tells whether a field holds a well-formed mail address.")
public record MailValidator(
        @Xml("emailfield") @Refers(Refers.To.INPUT_FIELD) @Required @Label("Field with the address")
        String field,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("result")
        String resultField,

        @Xml("ResultAsString") @Label("Give the result as text")
        boolean asText,

        @Xml("emailValideMsg") @Expand @AppliesIf("asText") @Initial("valid") @Label("Text if it is valid")
        String validText,

        @Xml("emailNotValideMsg") @Expand @AppliesIf("asText") @Initial("not valid") @Label("Text if it is not")
        String invalidText,

        @Xml("errorsFieldName")
        @Expand
        @Refers(Refers.To.NEW_FIELD)
        @Initial("Error message")
        @Label("Field for the reason")
        String reasonField,

        @Xml("smtpCheck") @Unsupported @Label("Ask the mail server (SMTP check)")
        boolean smtpCheck)
        implements StepLogic {
    private static final int LONGEST = 320;
    private static final String ATOM = "[\\p{Graph}&&[^()<>@,;:'\\\\\".\\[\\]]]";
    private static final String WORD = "(?:(?:" + ATOM + "|')++|\"[\\p{Print}&&[^\"]]*+\")";
    private static final String BYTE = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
    private static final Pattern ADDRESS = Pattern.compile(WORD + "(?:\\." + WORD + ")*+@(?:(?:" + ATOM
            + "++\\.)++[a-zA-Z]{2,63}|\\[" + BYTE + "(?:\\." + BYTE + "){3}])");

    @Override
    public Plan bind(StepContext step) {
        List<Field> added = new ArrayList<>(List.of(
                asText
                        ? Field.of(resultField, ValueType.STRING).withSize(100, -1)
                        : Field.of(resultField, ValueType.BOOLEAN)));
        if (!reasonField.isEmpty()) {
            added.add(Field.of(reasonField, ValueType.STRING).withSize(100, -1));
        }
        return EachRow.plan(step, List.of(field), added, "MailValidator001", _ -> texts -> {
            String address = texts.get(0).strip();
            boolean valid =
                    address.length() <= LONGEST && ADDRESS.matcher(address).matches();
            Object[] values = {
                asText ? valid ? validText : invalidText : valid,
                valid ? null : address.isEmpty() ? "The address is empty." : "'" + address + "' is not a mail address."
            };
            return Arrays.copyOf(values, added.size());
        });
    }
}
