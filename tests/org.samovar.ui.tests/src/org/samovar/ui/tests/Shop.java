package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.FlowIndex;
import org.samovar.search.index.Projects;

/** Writes small projects of transformations and jobs. */
record Shop(Path root) {
    static final String HERE = "${Internal.Entry.Current.Directory}";

    /** A nightly job, two transformations that it calls, and a report. */
    Shop fill() {
        write("data/orders.csv", "id,amount\n1,30\n2,12\n");
        job(
                "nightly.kjb",
                calls("Stage orders", HERE + "/stage.ktr"),
                node("entry", "Remove old orders", "SQL", """
                        <connection>warehouse</connection>
                        <sql>DELETE FROM orders
                        WHERE amount = 0 AND region = '${REGION}'</sql>"""),
                node("entry", "Load orders", "TRANS", """
                        <filename>load/orders.ktr</filename>
                        <parameters><parameter><name>REGION</name><value>north</value></parameter></parameters>"""));
        job("export.kjb", calls("Stage again", HERE + "/stage.ktr"));
        transformation(
                "stage.ktr",
                "<order><hop><from>Read orders</from><to>Write copy</to><enabled>Y</enabled></hop></order>",
                reads("Read orders", HERE + "/data/orders.csv"),
                node("step", "Write copy", "TextFileOutput", """
                        <separator>;</separator>
                        <format>UNIX</format>
                        <file>
                          <name>%s/data/staged</name>
                          <extention>txt</extention>
                        </file>""".formatted(HERE)));
        transformation(
                "load/orders.ktr",
                parameter("REGION", "south") + """
                        <connection><name>warehouse</name><type>H2</type><database>mem:shop</database>
                        <password>tea${SECRET}pot</password></connection>""",
                node("step", "Store orders", "TableOutput", """
                        <connection>warehouse</connection><schema>dw</schema><table>orders</table><commit>${COMMIT}</commit>
                        <specify_fields>Y</specify_fields>
                        <fields><field><column_name>amount</column_name><stream_name>amount</stream_name></field></fields>"""),
                node("step", "Log region", "WriteToLog", "<logmessage>Loaded ${REGION}</logmessage>"));
        transformation(
                "report.ktr",
                "",
                node("step", "Look up amount", "DBLookup", """
                        <connection>Warehouse</connection>
                        <lookup><table>ORDERS</table><value><name>amount</name><type>Number</type></value></lookup>"""),
                node("step", "Best customers", "TableInput", """
                        <connection>warehouse</connection>
                        <sql>SELECT name FROM old_orders
                        JOIN dw.orders USING (id)</sql>"""));
        return this;
    }

    static String node(String tag, String name, String type, String settings) {
        return "<%s>\n  <name>%s</name>\n  <type>%s</type>\n%s</%1$s>\n".formatted(tag, name, type, settings.indent(2));
    }

    static String calls(String name, String file) {
        return node("entry", name, "TRANS", "<filename>" + file + "</filename>");
    }

    static String callsByName(String name, String folder, String object) {
        return node("entry", name, "TRANS", """
                <specification_method>rep_name</specification_method>
                <directory>%s</directory>
                <transname>%s</transname>""".formatted(folder, object));
    }

    static String reads(String name, String file) {
        return node("step", name, "CsvInput", """
                <filename>%s</filename>
                <separator>,</separator>
                <header>Y</header>
                <fields>
                  <field><name>id</name><type>String</type></field>
                  <field><name>amount</name><type>String</type></field>
                </fields>""".formatted(file));
    }

    static String parameter(String name, String value) {
        return "<info><parameters><parameter><name>%s</name><default_value>%s</default_value></parameter></parameters></info>"
                .formatted(name, value);
    }

    /** Start leads to the entry "Stage again", if there is one. */
    void job(String file, String... entries) {
        String all = node("entry", "Start", "SPECIAL", "<start>Y</start>") + String.join("", entries);
        write(
                file,
                "<job>\n<directory>/</directory>\n<entries>\n" + placed(all) + "</entries>\n"
                        + (all.contains("Stage again") ? """
                        <hops><hop><from>Start</from><to>Stage again</to><enabled>Y</enabled>
                        <unconditional>Y</unconditional></hop></hops>
                        """ : "") + "</job>\n");
    }

    void transformation(String file, String head, String... steps) {
        write(file, "<transformation>\n" + head + "\n" + placed(String.join("", steps)) + "</transformation>\n");
    }

    private static String placed(String nodes) {
        return Pattern.compile("(?m)^</(step|entry)>").matcher(nodes).replaceAll(new Function<MatchResult, String>() {
            private int x = -96;

            @Override
            public String apply(MatchResult end) {
                x += 176;
                String place = "<xloc>" + x + "</xloc><yloc>96</yloc><draw>Y</draw>";
                return "  " + (end.group(1).equals("step") ? "<GUI>" + place + "</GUI>" : place) + "\n$0";
            }
        });
    }

    void write(String file, String text) {
        assertDoesNotThrow(
                () -> FileChanges.replace(Location.of(root.resolve(file)), text.getBytes(StandardCharsets.UTF_8)));
    }

    String read(String file) {
        return assertDoesNotThrow(() -> Files.readString(root.resolve(file)));
    }

    Catalog catalog(FlowIndex index) {
        return new Catalog(
                new Projects(Map.of(root, "shop"), List.of(), new Variables(Map.of("ETL", root.toString()))),
                index.current(List.of(root)));
    }
}
