package org.samovar.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;
import org.samovar.model.ErrorHandling;

/** The fields that an error hop adds to each row, and where their values come from. */
public record ErrorFields(List<Field> fields, List<Function<Rejects.Reject, Object>> values) {
    public static ErrorFields of(ErrorHandling handling, StepContext step) {
        ErrorFields all = new ErrorFields(new ArrayList<>(), new ArrayList<>());
        all.add(handling.getCountField(), ValueType.INTEGER, Rejects.Reject::errorCount, step);
        all.add(handling.getDescriptionsField(), ValueType.STRING, Rejects.Reject::description, step);
        all.add(handling.getFieldsField(), ValueType.STRING, Rejects.Reject::fields, step);
        all.add(handling.getCodesField(), ValueType.STRING, Rejects.Reject::code, step);
        return all;
    }

    private void add(String typedName, ValueType type, Function<Rejects.Reject, Object> value, StepContext step) {
        String name = step.variables().expand(typedName);
        if (!name.isEmpty()) {
            Field field = step.conversions().newField(name, type);
            fields.add(type == ValueType.INTEGER ? field.withSize(3, 0) : field);
            values.add(value);
        }
    }
}
