package org.samovar.tests.benchmark;

import static org.samovar.tests.kit.Ktr.tag;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.samovar.core.file.Compression;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.tests.kit.Ktr;

/** How {@link Sales} are spelled in text files, and the step that reads them. It starts as plain CSV. */
final class SalesLayout {
    private static final String DAY = "yyyy-MM-dd";
    private static final String TIME = "yyyy-MM-dd HH:mm:ss";

    final String name;
    int sales;
    int files = 1;
    int salesPerLine = 1;
    List<Field> fields = Sales.FIELDS.fields();
    Map<String, ValueType> readAs = Map.of();
    Charset encoding = StandardCharsets.UTF_8;
    Compression compression = Compression.NONE;
    String separator = ",";
    String decimal = ".";
    ZoneId zone = ZoneOffset.UTC;
    boolean timeOfDay;
    boolean quoted;
    boolean lineBreaks;
    boolean chinese;
    boolean badRows;

    private final DateTimeFormatter dates;

    /** Layouts of one name share their files. */
    SalesLayout(String name, int sales, Consumer<SalesLayout> changes) {
        this.name = name;
        this.sales = sales;
        changes.accept(this);
        dates = DateTimeFormatter.ofPattern(dateMask()).withZone(zone);
    }

    /** The fields of a line's further sales are numbered. */
    List<String> titles() {
        List<String> titles = new ArrayList<>();
        for (int sale = 0; sale < salesPerLine; sale++) {
            for (Field field : fields) {
                titles.add(sale == 0 ? field.name() : field.name() + sale);
            }
        }
        return titles;
    }

    List<String> spell(Object[] sale) {
        long id = (Long) sale[0];
        List<String> values = new ArrayList<>();
        for (Field field : fields) {
            String text = spell(field.name(), sale[Sales.FIELDS.indexOf(field.name())], id);
            values.add(quoted || text.contains("\n") ? '"' + text + '"' : text);
        }
        return values;
    }

    private String spell(String field, Object value, long id) {
        if (badRows && id % 20 == 0 && field.equals(id % 40 == 0 ? "day" : "customer")) {
            return "n/a";
        }
        return switch (value) {
            case null -> "";
            // By day, no time is skipped or repeated when the clocks change.
            case Date day ->
                dates.format(day.toInstant().plusSeconds(TimeUnit.HOURS.toSeconds(6) + id * 7919 % 50_000));
            case Double price -> price.toString().replace(".", decimal);
            case String text when chinese && !field.equals("email") -> inChinese(text);
            case String text when lineBreaks && field.equals("remark") -> text.replace(' ', '\n');
            default -> value.toString();
        };
    }

    /** A character for every two letters. */
    private static String inChinese(String text) {
        StringBuilder characters = new StringBuilder();
        for (int at = 0; at + 1 < text.length(); at += 2) {
            characters.append((char) ('一' + (text.charAt(at) * 128 + text.charAt(at + 1)) % 20_000));
        }
        return characters.toString();
    }

    /** Starts a transformation with the step {@code read}, a CSV file input. */
    Ktr csvInput(Path folder) {
        return new Ktr().step("read", "CsvInput", tag("filename", folder.resolve("00000.csv")) + content());
    }

    /** The same with a Text file input, which reads all the files of the folder. */
    Ktr textInput(Path folder) {
        String file =
                tag("name", folder) + tag("filemask", ".*") + tag("type", "CSV") + tag("compression", compression);
        return new Ktr()
                .step("read", "TextFileInput", "<file>" + file + "</file>" + tag("format", "mixed") + content());
    }

    /** The settings of a Text file output that writes this layout. */
    String output(Path folder) {
        return "<file>" + tag("name", folder.resolve("00000")) + tag("extention", "csv") + "</file>"
                + tag("format", "UNIX") + tag("compression", compression) + tag("enclosure_fix_disabled", "N")
                + tag("enclosure_forced", quoted ? "Y" : "N") + content();
    }

    private String content() {
        StringBuilder declared = new StringBuilder();
        List<String> titles = titles();
        for (int i = 0; i < titles.size(); i++) {
            Field field = fields.get(i % fields.size());
            String mask = switch (field.type()) {
                case DATE -> dateMask();
                case NUMBER -> "0.00";
                case INTEGER -> "0";
                default -> "";
            };
            declared.append("<field>" + tag("name", titles.get(i))
                    + tag("type", readAs.getOrDefault(field.name(), field.type())) + tag("format", mask)
                    + tag("decimal", decimal) + tag("group", decimal.equals(".") ? "," : ".")
                    + tag("length", -1) + tag("precision", -1) + "</field>");
        }
        return tag("separator", separator) + tag("enclosure", '"') + tag("header", "Y") + tag("encoding", encoding)
                + "<fields>" + declared + "</fields>";
    }

    private String dateMask() {
        return timeOfDay ? TIME : DAY;
    }
}
