package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.samovar.tests.review.Project.replaced;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.variable.Passwords;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;

/** What {@code pan.sh -diff} tells, and what it passes over. */
class DiffTest {
    @TempDir
    Path folder;

    private PanRun diff(String before, String after) throws IOException {
        Project project = new Project(folder);
        return PanRun.of(
                "-diff",
                project.write("old", before).toString(),
                project.write("new", after).toString());
    }

    private void assertDiff(String expected, String before, String after) throws IOException {
        assertEquals(expected, diff(before, after).exits(1).out());
    }

    private static String sample() throws IOException {
        return Files.readString(Path.of("../../samples/orders-summary.ktr"));
    }

    private static String job(String entry, String arrow) {
        return new Kjb()
                .entry(entry, "WRITE_TO_LOG", "<logmessage>a</logmessage>")
                .entry("end", "SUCCESS", "")
                .hops("START", ">", entry, arrow, "end")
                .xml();
    }

    private static String step(String type, String settings) {
        return new Ktr().step("s", type, settings).xml();
    }

    @Test
    void positionsOrderOfTagsAndDefaultsDoNotCount() throws IOException {
        String other = sample().replaceAll("<xloc>\\d+", "<xloc>7")
                .replaceAll("<\\w+/>|<(\\w+)>\\s*</\\1>", "")
                .replaceAll("(<separator>.*</separator>)(\\s*<enclosure>.*</enclosure>)", "$2$1")
                .replace("\n", "\r\n");
        other = replaced(
                replaced(other, "<parallel>N</parallel>", ""),
                "<size_rowset>10000</size_rowset>",
                "<modified_date>now</modified_date>");
        diff(sample(), replaced(other, "<header>Y<", "<header>true<")).exits(0).prints("No difference in meaning.");
    }

    @Test
    void renamesAreFollowedAndSettingsNamed() throws IOException {
        String other = replaced(replaced(sample(), "Read products", "Products"), "OUTPUT</name>", "TARGET</name>");
        other = replaced(replaced(other, "MULTIPLY", "ADD"), "the largest first", "the smallest first");
        other = other.replaceFirst("(?s)(<to>Show</to>\\s*<enabled>)Y", "$1N");
        assertDiff("""
                ~ Parameter 'OUTPUT' renamed to 'TARGET'
                ~ Step 'Amount' changed
                    ~ Calculations 1 (amount) > Formula: A * B -> A + B
                ~ Step 'Read products' renamed to 'Products'
                ~ Hop 'Write summary -> Show' changed
                    ~ Enabled: yes -> no
                ~ Note 'Sums the shipped orders by product ca...' changed
                    - Text, line 1: Sums the shipped orders by product category, the largest first.
                    + Text, line 1: Sums the shipped orders by product category, the smallest first.
                """, sample(), other);
    }

    @Test
    void stepsAndHopsComeAndGo() throws IOException {
        assertDiff(
                """
                - Step 'b' removed
                + Step 'n' added
                    + Type: Delay
                    + Timeout: 5
                    + Error handling > Target: c
                    + Error handling > Enabled: yes
                - Hop 'a -> b' removed
                - Hop 'b -> c' removed
                + Hop 'a -> n' added
                + Hop 'n -> c' added
                """,
                new Ktr()
                        .step("a", "Dummy", "")
                        .step("b", "Abort", "")
                        .step("c", "Dummy", "")
                        .hops("a", "b", "c")
                        .xml(),
                new Ktr()
                        .step("c", "Dummy", "")
                        .step("n", "Delay", "<timeout>5</timeout>")
                        .step("a", "Dummy", "")
                        .hops("a", "n")
                        .errorHop("n", "c", "")
                        .xml());
    }

    @Test
    void itemsOfListsAndLinesOfTextAreLinedUp() throws IOException {
        String field = "<field><name>%s</name><ascending>%s</ascending></field>";
        String fields = "<fields>" + field.repeat(4) + "</fields>";
        assertDiff(
                """
                ~ Step 's' changed
                    ~ Keys (d): place 4 -> place 1
                    ~ Keys 3 (b) > Ascending: yes -> no
                    + Keys 4: e
                    - Keys 3: Name = c, Ascending = yes
                """,
                step("SortRows", fields.formatted("a", "Y", "b", "Y", "c", "Y", "d", "Y")),
                step("SortRows", fields.formatted("d", "Y", "a", "Y", "b", "N", "e", "N")));
        assertDiff(
                """
                ~ Step 's' changed
                    - SQL, line 2: from t
                    + SQL, line 2: from u
                    ~ Limit: ${A} -> ${B}
                """,
                step("TableInput", "<sql>select a\nfrom t\nwhere b</sql><limit>${A}</limit>"),
                step("TableInput", "<sql>select a\nfrom u\nwhere b</sql><limit>${B}</limit>"));
    }

    @Test
    void unknownSettingsAndTypesCount() throws IOException {
        assertDiff(
                """
                ~ Step 's' changed
                    ~ <b> > <c> > <@k>: 1 -> 2
                    ~ <topic>: a -> b
                """,
                step("Kafka", "<topic>a</topic><b><c k='1'/></b><x>1</x>"),
                step("Kafka", "<x>1</x><b><c k='2'/></b><topic>b</topic><y/>"));
        assertDiff(
                """
                ~ Step 's' changed
                    + Keys 1 (a) > <nulls>: last
                    + <fast>: Y
                """,
                step("SortRows", "<fields><field><name>a</name></field></fields>"),
                step("SortRows", "<fast>Y</fast><fields><field><name>a</name><nulls>last</nulls></field></fields>"));
    }

    @Test
    void anUnknownChoiceCounts() throws IOException {
        diff(
                        step("JsonOutput", "<operation_type>queue</operation_type>"),
                        step("JsonOutput", "<operation_type>topic</operation_type>"))
                .exits(1)
                .prints("queue -> topic");
    }

    @Test
    void jobsAreCompared() throws IOException {
        String job = job("tell", "+>");
        assertDiff("""
                ~ Entry 'tell' renamed to 'say'
                ~ Hop 'say -> end' changed
                    ~ Followed: on success -> on failure
                """, job, job("say", "->"));
        diff(job, sample()).exits(1).prints("- Job removed", "+ Transformation added");
    }

    @Test
    void passwordsAreComparedButNeverPrinted() throws IOException {
        String file = new Ktr()
                .parameter("DB_PASSWORD", "@1")
                .connection("""
                        <connection><name>db</name><password>@2</password><attributes>
                        <attribute><code>CUSTOM_URL</code><attribute>jdbc:x://me:@3@host/db?password=@4&amp;a=1</attribute></attribute>
                        <attribute><code>EXTRA_OPTION_MYSQL.trustPassword</code><attribute>@5</attribute></attribute></attributes></connection>""")
                .step("get", "Rest", "<httpPassword>@6</httpPassword>")
                .step("odd", "Kafka", "<sasl><secretKey>@7</secretKey></sasl><option name='ssl.password' value='@8'/>")
                .step("set", "Constant", "<fields><field><name>api_token</name><nullif>@9</nullif></field></fields>")
                .step("sql", "ExecSQL", "<sql>select 1;\nalter user me password '@0';\n-- @2</sql>")
                .xml();
        String before = file.replaceAll("@(\\d)", "hushOld$1");
        String after = file.replaceAll("@(\\d)", "hushNew$1");
        diff(before, after)
                .exits(1)
                .lacks("hush")
                .prints("Password: ******** -> ********", "DB_PASSWORD", "'get'", "'odd'", "'set'", "'sql'");
        diff("", after).exits(1).lacks("hush");
        diff(before, replaced(before, ">hushOld2</password>", ">" + Passwords.obfuscate("hushOld2") + "</password>"))
                .exits(0);
        diff(before, replaced(before, ">hushOld6<", ">${env:UNSET}<"))
                .exits(1)
                .lacks("hush")
                .prints("******** -> ${env:UNSET}");
    }

    @Test
    void troubleIsToldApartFromADifference() throws IOException {
        diff(sample(), "<<<<<<< HEAD").exits(2).complains("Cannot compare", "line 1");
        PanRun.of("-diff", "/dev/null", folder.resolve("absent").toString())
                .exits(2)
                .complains("does not exist");
        PanRun.of("-diff", "only.ktr").exits(8).complains("needs two files");
    }
}
