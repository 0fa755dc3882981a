package org.samovar.transform.calculator;

import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/**
 * One line of a {@link Calculator}. Its operands are input fields or the results of the lines above it.
 *
 * @param remove whether the result serves only the lines below
 * @param conversionMask absent in files of Kettle 2 and 3.0, whose numbers then get the masks of that time
 */
public record Calculation(
        @Refers(Refers.To.NEW_FIELD) @Label("New field") String fieldName,
        @Xml("calc_type") Formula formula,

        @Xml("field_a") @Refers(value = Refers.To.INPUT_FIELD, unless = "formula=CONSTANT") @Label("Field A")
        String fieldA,

        @Xml("field_b") @Refers(Refers.To.INPUT_FIELD) @Label("Field B")
        String fieldB,

        @Xml("field_c") @Refers(Refers.To.INPUT_FIELD) @Label("Field C")
        String fieldC,

        @Label("Type") ValueType valueType,
        @Default("-1") @Label("Length") int valueLength,
        @Default("-1") @Label("Precision") int valuePrecision,
        @Help("Only later calculations see this field.") boolean remove,
        @Label("Mask") Optional<String> conversionMask,
        String decimalSymbol,
        String groupingSymbol,
        String currencySymbol) {

    Field target(Conversions conversions) {
        if (fieldName.isEmpty()) {
            throw new SamovarException("The calculation '" + formula + "' has no name for its new field.");
        }
        ValueType type = valueType == ValueType.NONE ? formula.defaultType() : valueType;
        if (type == ValueType.NONE) {
            throw new SamovarException("The new field '" + fieldName + "' needs a value type.");
        }
        Field field = conversions.newField(fieldName, type).withSize(valueLength, valuePrecision);
        return field.withFormat(format(field.format()));
    }

    private Format format(Format base) {
        if (conversionMask.isEmpty() && (valueType == ValueType.INTEGER || valueType == ValueType.NUMBER)) {
            return base.withMask(valueType == ValueType.INTEGER ? "0" : "0.0")
                    .withSymbols(
                            decimalSymbol.isEmpty() ? "." : decimalSymbol,
                            groupingSymbol.isEmpty() ? "," : groupingSymbol,
                            currencySymbol);
        }
        return base.withMask(conversionMask.orElse("")).withSymbols(decimalSymbol, groupingSymbol, currencySymbol);
    }
}
