package org.samovar.flow;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Generate random value",
        category = Step.Category.INPUT,
        summary = "Adds random numbers, texts or UUIDs to its rows, or gives one row of them.")
@Stored("fields/field/*=field_*")
public record RandomValue(@Xml("fields/field") List<Wanted> fields) implements StepLogic {
    public record Wanted(@Refers(Refers.To.NEW_FIELD) String name, Kind type) {}

    /** What is drawn. All but the first three come from a secure generator. */
    public enum Kind {
        @Spelling("random number")
        NUMBER(ValueType.NUMBER, 10),
        @Spelling("random integer")
        INTEGER(ValueType.INTEGER, 10),
        @Spelling("random string")
        TEXT(ValueType.STRING, 13),
        @Spelling("random uuid")
        UUID(ValueType.STRING, 36),
        @Spelling("random uuid4")
        UUID_4(ValueType.STRING, 36),
        @Spelling("random machmacmd5")
        HEX_32(ValueType.STRING, 100),
        @Spelling("random machmacsha1")
        HEX_40(ValueType.STRING, 100);

        private final ValueType valueType;
        private final int length;

        Kind(ValueType valueType, int length) {
            this.valueType = valueType;
            this.length = length;
        }

        private Object draw(Random quick, Supplier<Random> secure) {
            return switch (this) {
                case NUMBER -> Double.valueOf(quick.nextDouble());
                case INTEGER -> Long.valueOf(quick.nextInt());
                case TEXT -> Long.toString(quick.nextLong() >>> 1, 32);
                case UUID, UUID_4 -> java.util.UUID.randomUUID().toString();
                case HEX_32, HEX_40 -> {
                    byte[] bytes = new byte[this == HEX_32 ? 16 : 20];
                    secure.get().nextBytes(bytes);
                    yield HexFormat.of().formatHex(bytes);
                }
            };
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input()
                .plus(fields.stream()
                        .map(each -> step.conversions()
                                .newField(each.name, each.type.valueType)
                                .withSize(each.type.length, each.type == Kind.NUMBER ? 5 : 0))
                        .toList());
        Supplier<Random> secure = ThreadLocal.<Random>withInitial(SecureRandom::new)::get;
        return step.hasInput()
                ? Plan.perRow(output, (batch, out) -> out.emit(withValues(batch, secure)))
                : Plan.pulling(output, (_, out) -> out.emit(withValues(Batch.of(1), secure)));
    }

    private Batch withValues(Batch batch, Supplier<Random> secure) {
        Batch result = batch;
        Random quick = ThreadLocalRandom.current();
        for (Wanted each : fields) {
            ColumnBuilder values = ColumnBuilder.of(each.type.valueType, batch.size());
            for (int row = 0; row < batch.size(); row++) {
                values.addValue(each.type.draw(quick, secure));
            }
            result = result.plus(values.build());
        }
        return result;
    }
}
