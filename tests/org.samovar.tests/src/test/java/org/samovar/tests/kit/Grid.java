package org.samovar.tests.kit;

import static org.samovar.tests.kit.Ktr.tag;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormatSymbols;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;

/** The settings of a Data grid that gives certain rows in the default locale and zone. */
final class Grid {
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSSSSSSSS");

    private Grid() {}

    static String settings(Schema schema, List<? extends List<?>> rows) {
        StringBuilder xml = new StringBuilder("<fields>\n");
        for (int i = 0; i < schema.size(); i++) {
            xml.append(field(schema.field(i), isAllEmpty(rows, i)));
        }
        xml.append("</fields><data>\n");
        for (List<?> row : rows) {
            xml.append("<line>");
            row.forEach(value -> xml.append(tag("item", text(value))));
            xml.append("</line>\n");
        }
        return xml + "</data>";
    }

    private static boolean isAllEmpty(List<? extends List<?>> rows, int field) {
        long empty = rows.stream().filter(row -> "".equals(row.get(field))).count();
        if (empty > 0 && empty < rows.size()) {
            throw new IllegalArgumentException("A Data grid gives the empty string only for a whole column");
        }
        return empty > 0;
    }

    private static String field(Field field, boolean empty) {
        Format.Symbols symbols = field.format().symbols();
        return "<field>" + tag("name", field.name()) + tag("type", field.type())
                + tag("format", field.format().mask()) + tag("currency", symbols.currency())
                + tag("decimal", symbols.decimal()) + tag("group", symbols.grouping())
                + tag("length", field.length()) + tag("precision", field.precision())
                + tag("set_empty_string", empty ? "Y" : "N") + "</field>\n";
    }

    /** As a field without a mask reads it. */
    private static String text(Object value) {
        if (value instanceof Double || value instanceof BigDecimal) {
            DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance();
            String digits = value instanceof BigDecimal number ? number.toPlainString() : value.toString();
            return digits.replace('.', symbols.getDecimalSeparator()).replace("Infinity", symbols.getInfinity());
        } else if (value instanceof Date date) {
            return new SimpleDateFormat("yyyy/MM/dd HH:mm:ss.SSS").format(date);
        } else if (value instanceof Instant instant) {
            return TIMESTAMP.format(instant.atZone(ZoneId.systemDefault()));
        } else if (value instanceof InetAddress address) {
            return address.getHostAddress();
        } else if (value instanceof byte[] bytes) {
            return new String(bytes, StandardCharsets.UTF_8);
        }
        return value == null ? "" : value.toString();
    }
}
