package org.samovar.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.Closeable;
import java.io.IOException;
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
        try {
            json = factory.createGenerator(file.open(false));
        } catch (IOException e) {
            throw file.failure(e);
        }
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
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            json.close();
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private static Object[] values(Batch rows, int index, Field field) {
        Object[] values = new Object[rows.size()];
        // Looking at a lazy field must not fail a run that never parses it, so bad text is shown as it was read.
        Column column = rows.column(index, (row, name, problem) -> {
            values[row] = ((UnparsedColumn) rows.stored(index)).text().string(row);
        });
        for (int row = 0; row < values.length; row++) {
            if (values[row] == null) {
                values[row] = column.value(row, field.type());
            }
        }
        return values;
    }

    private void writeFields(String step, Schema schema) throws IOException {
        startLine(step, "fields");
        for (Field field : schema.fields()) {
            json.writeStartObject();
            json.writeStringField("name", field.name());
            json.writeStringField("type", field.type().toString());
            json.writeEndObject();
        }
        endLine();
    }

    private void writeValue(Object value) throws IOException {
        if (value instanceof BigDecimal number) {
            json.writeString(number.toPlainString());
        } else if (value instanceof Date date) {
            json.writeString(date.toInstant().toString());
        } else if (value instanceof InetAddress address) {
            json.writeString(address.getHostAddress());
        } else if (value == null || value instanceof Number || value instanceof Boolean || value instanceof byte[]) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }

    private void startLine(String step, String member) throws IOException {
        json.writeStartObject();
        json.writeStringField("step", step);
        json.writeArrayFieldStart(member);
    }

    private void endLine() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
