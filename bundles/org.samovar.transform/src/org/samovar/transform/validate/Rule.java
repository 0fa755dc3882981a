package org.samovar.transform.validate;

import java.util.List;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** What a {@link Validator} asks of one field. Blank settings ask nothing. */
public record Rule(
        @Xml("validation_name") String name,
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,
        @Initial("Y") boolean nullAllowed,
        boolean onlyNullAllowed,
        @Xml(".") Typing type,
        @Xml(".") @Label("Limits") Limits limits,
        @Xml(".") Text text,
        @Xml(".") @Label("Allowed values") Allowed allowed,
        @Xml(".") @Label("In place of the usual report") Report report) {
    /** How the limits and allowed values are written. */
    public record Typing(
            @Xml("data_type") @Lenient @Initial("String") ValueType type,

            @Xml("data_type_verified") @Label("The field must have that type")
            boolean verified,

            @Xml("conversion_mask") @Expand String mask,
            @Expand String decimalSymbol,
            @Expand String groupingSymbol) {}

    /** Each is allowed itself. */
    public record Limits(
            @Xml("min_value") @Expand String leastValue,
            @Xml("max_value") @Expand String greatestValue,
            @Xml("min_length") @Default("-1") int leastLength,
            @Xml("max_length") @Default("-1") int greatestLength) {}

    /** Of the value as its mask prints it. */
    public record Text(
            @Xml("only_numeric_allowed") boolean onlyDigits,
            @Xml("start_string") @Expand String startsWith,
            @Xml("end_string") @Expand String endsWith,
            @Xml("start_string_not_allowed") @Expand String doesNotStartWith,
            @Xml("end_string_not_allowed") @Expand String doesNotEndWith,

            @Xml("regular_expression") @Expand @Help("A regular expression.")
            String matches,

            @Xml("regular_expression_not_allowed") @Expand @Help("A regular expression.")
            String doesNotMatch) {}

    /** A list, or the rows of another step. */
    public record Allowed(
            @Xml("is_sourcing_values") @Label("Take them from a step")
            boolean fromStep,

            @Xml("sourcing_step") @Refers(Refers.To.INFO_STEP) @AppliesIf("fromStep")
            String step,

            @Xml("sourcing_field") @Refers(Refers.To.INFO_FIELD) @AppliesIf("fromStep") @Label("Its field")
            String stepField,

            @Xml("allowed_value/value") @Expand @AppliesIf("!fromStep")
            List<String> values) {}

    /** What the error hop's fields get. */
    public record Report(@Expand String errorCode, @Expand String errorDescription) {}
}
