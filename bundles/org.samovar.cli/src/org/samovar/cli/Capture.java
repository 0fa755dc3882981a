package org.samovar.cli;

import java.io.Closeable;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.util.Date;
import java.util.HashSet;
import java.util.Set;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.RowListener;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.core.json.JsonWriteFeature;

/** Writes the rows of every step as JSON Lines. */
final class Capture implements RowListener, Closeable {
    private final WrittenFile file;
    private final JsonGenerator json;
    private final Set<String> describedSteps = new HashSet<>();

    Capture(WrittenFile file) {
        this.file = file;
        JsonFactory factory = new JsonFactoryBuilder()
                .rootValueSeparator("")
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build();
        json = factory.createGenerator(ObjectWriteContext.empty(), file.open(false));
    }

    @Override
    public synchronized void rows(String step, Schema schema, Batch rows) {
        Object[][] columns = new Object[schema.size()][];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = values(rows, i, schema.field(i));
        }
        try {
            if (describedSteps.add(step)) {
                writeFields(step, schema);
            }
            for (int row = 0; row < rows.size(); row++) {
                startLine(step, "row");
                for (Object[] column : columns) {
                    writeValue(column[row]);
                }
                endLine();
            }
            // A full disk must show while the run can still fail.
            json.flush();
        } catch (JacksonIOException e) {
            throw file.failure(e.getCause());
        }
    }

    @Override
    public synchronized void close() {
        try {
            json.close();
        } catch (JacksonIOException e) {
            throw file.failure(e.getCause());
        }
    }

    private static Object[] values(Batch rows, int index, Field field) {
        Object[] values = new Object[rows.size()];
        // Looking at a lazy field must not fail a run that never parses it, so bad text is shown as it was read.
        Column column = rows.column(index, (row, _, _) -> {
            values[row] = ((UnparsedColumn) rows.stored(index)).text().string(row);
        });
        for (int row = 0; row < values.length; row++) {
            if (values[row] == null) {
                values[row] = column.value(row, field.type());
            }
        }
        return values;
    }

    private void writeFields(String step, Schema schema) {
        startLine(step, "fields");
        for (Field field : schema.fields()) {
            json.writeStartObject();
            json.writeStringProperty("name", field.name());
            json.writeStringProperty("type", field.type().toString());
            json.writeEndObject();
        }
        endLine();
    }

    private void writeValue(Object value) {
        switch (value) {
            case null -> json.writeNull();
            case BigDecimal number -> json.writeString(number.toPlainString());
            case Long number -> json.writeNumber(number);
            case Double number -> json.writeNumber(number);
            case Boolean flag -> json.writeBoolean(flag);
            case byte[] bytes -> json.writeBinary(bytes);
            case Date date -> json.writeString(date.toInstant().toString());
            case InetAddress address -> json.writeString(address.getHostAddress());
            default -> json.writeString(value.toString());
        }
    }

    private void startLine(String step, String member) {
        json.writeStartObject();
        json.writeStringProperty("step", step);
        json.writeArrayPropertyStart(member);
    }

    private void endLine() {
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
