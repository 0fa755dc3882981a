package org.samovar.transform.fields;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.apache.commons.codec.digest.DigestUtils;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.column.Converter;
import org.samovar.core.column.LongColumn;
import org.samovar.core.file.Encodings;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldName;
import org.samovar.engine.step.common.JavaText;
import org.samovar.engine.step.common.Lines;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Add a checksum",
        category = Step.Category.TRANSFORM,
        summary = "Adds a checksum or digest of some fields.")
@Stored("fields/field/name=field_name")
public record CheckSum(
        @Xml("checksumtype") @Initial("SHA-256") Algorithm algorithm,

        @Xml("resultfieldName") @Expand @Refers(Refers.To.NEW_FIELD) @Required
        String resultField,

        @Xml("resultType") @Lenient @Initial("hexadecimal") @AppliesIf("!algorithm=CRC32|ADLER32") @Label("Write it as")
        Notation notation,

        @Xml("fieldSeparatorString") @Help("Without one, 1 and 23 give the same result as 12 and 3.")
        String separator,

        @Xml("oldChecksumBehaviour") @Default("Y") @Initial("N") @Label("A null counts as the word null")
        boolean nullIsAWord,

        @Xml("compatibilityMode") @Default("Y") @Initial("N") @Label("Hexadecimal as in Kettle 3")
        boolean oldHexadecimal,

        @Xml("fields/field") @Help("With none, all fields count.")
        List<FieldName> fields)
        implements StepLogic {
    /** The first two give an Integer. */
    public enum Algorithm {
        CRC32,
        ADLER32,
        MD5,
        @Spelling("SHA-1")
        SHA_1,
        @Spelling("SHA-256")
        SHA_256
    }

    /** How a digest is written. */
    public enum Notation {
        @Spelling("string")
        DECIMAL_BYTES,
        @Spelling("hexadecimal")
        HEXADECIMAL,
        @Spelling("binary")
        BINARY
    }

    @Override
    public Plan bind(StepContext step) {
        int[] indexes = FieldName.orAll(fields, step.input());
        List<Converter> texts = IntStream.of(indexes)
                .mapToObj(index -> bytesOf(step.input().field(index), step))
                .toList();
        boolean isNumber = algorithm == Algorithm.CRC32 || algorithm == Algorithm.ADLER32;
        ValueType type =
                isNumber ? ValueType.INTEGER : notation == Notation.BINARY ? ValueType.BINARY : ValueType.STRING;
        return Plan.perRow(step.input().plus(step.conversions().newField(resultField, type)), (batch, out) -> {
            Rejects rejects = new Rejects("CheckSum001");
            BytesColumn[] columns = new BytesColumn[indexes.length];
            Arrays.setAll(columns, i -> (BytesColumn) texts.get(i).convert(batch.column(indexes[i], rejects)));
            Lines joined = new Lines();
            joined.fill(columns, batch.size(), separator.getBytes(StandardCharsets.UTF_8), new byte[0]);
            out.emit(batch, batch.plus(isNumber ? checksums(joined.column()) : digests(joined.column())), rejects);
        });
    }

    /** As in Kettle, values count as Java prints them, in the platform's encoding. */
    private Converter bytesOf(Field field, StepContext step) {
        Converter printer = JavaText.printer(field, step);
        Charset charset = Encodings.named("");
        Converter encoder = field.type() == ValueType.BINARY || charset.equals(StandardCharsets.UTF_8)
                ? (values, _) -> values
                : step.conversions()
                        .converter(
                                Field.of(field.name(), ValueType.STRING)
                                        .withFormat(Format.DEFAULT.withEncoding(charset.name())),
                                ValueType.BINARY);
        return (values, errors) -> {
            Column text = printer.convert(values, errors);
            return encoder.convert(
                    nullIsAWord && text.nulls() != null
                            ? Columns.replace(text, text.nulls(), Column.of(ValueType.STRING, "null"))
                            : text,
                    errors);
        };
    }

    private Column checksums(BytesColumn lines) {
        java.util.zip.Checksum checksum = algorithm == Algorithm.CRC32 ? new CRC32() : new Adler32();
        long[] sums = new long[lines.size()];
        for (int row = 0; row < sums.length; row++) {
            checksum.reset();
            checksum.update(lines.data(), lines.starts()[row], lines.length(row));
            sums[row] = checksum.getValue();
        }
        return new LongColumn(sums, null, sums.length);
    }

    private Column digests(BytesColumn lines) {
        MessageDigest digest = DigestUtils.getDigest(algorithm.name().replace('_', '-'));
        BytesBuilder results = new BytesBuilder(lines.size(), 2 * digest.getDigestLength() * lines.size());
        for (int row = 0; row < lines.size(); row++) {
            digest.update(lines.data(), lines.starts()[row], lines.length(row));
            results.addValue(written(digest.digest()));
        }
        return results.build();
    }

    private Object written(byte[] digest) {
        return switch (notation) {
            case BINARY -> digest;
            case DECIMAL_BYTES ->
                IntStream.range(0, digest.length)
                        .mapToObj(i -> Integer.toString(digest[i] & 0xFF))
                        .collect(Collectors.joining("-"));
            case HEXADECIMAL ->
                !oldHexadecimal
                        ? HexFormat.of().formatHex(digest)
                        : new String(digest, Encodings.named(""))
                                .chars()
                                .mapToObj(unit -> HexFormat.of().withUpperCase().toHexDigits((byte) unit))
                                .collect(Collectors.joining());
        };
    }
}
