package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** kitchen.sh as a process. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KitchenTest {
    private Installation installation;

    @TempDir
    private Path work;

    @BeforeAll
    void install(@TempDir Path folder) throws IOException {
        installation = Installation.copyInto(folder);
    }

    @Test
    void runsTheSampleJob() throws Exception {
        kitchen()
                .run("-file=" + installation.home().resolve("samples/nightly.kjb"), "-param:OUTPUT=out")
                .exitedWith(0)
                .printed("The reports are in out.");
    }

    @Test
    void runsEachBundlesEntriesUnderEquinox() throws Exception {
        repository();
        Files.writeString(work.resolve("a.xml"), "<a/>");
        Files.writeString(work.resolve("a.dtd"), "<!ELEMENT a EMPTY>");
        Files.writeString(
                work.resolve("a.xsd"), "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='a'/></schema>");
        Files.writeString(work.resolve("a.properties"), "TEA=assam");
        Files.writeString(
                work.resolve("repo/all.kjb"),
                job(
                        "<type>XSD_VALIDATOR</type><xmlfilename>a.xml</xmlfilename><xsdfilename>a.xsd</xsdfilename>",
                        "<type>DTD_VALIDATOR</type><xmlfilename>a.xml</xmlfilename><dtdfilename>a.dtd</dtdfilename>",
                        "<type>ZIP_FILE</type><sourcedirectory>a.xml</sourcedirectory><zipfilename>a.zip</zipfilename>",
                        "<type>UNZIP</type><zipfilename>a.zip</zipfilename><targetdirectory>b</targetdirectory><createfolder>Y</createfolder>",
                        "<type>FILE_COMPARE</type><filename1>a.xml</filename1><filename2>b/a.xml</filename2>",
                        "<type>DELETE_FOLDERS</type><fields><field><name>b</name></field></fields>",
                        "<type>SET_VARIABLES</type><filename>a.properties</filename>",
                        "<type>EVAL</type><script>parent_job.getVariable('TEA') == 'assam'</script>",
                        shell("echo poured $TEA")));
        new Command(work, installation.stockLauncher("kitchen"))
                .run("-rep=shelf", "-job=all")
                .exitedWith(0)
                .printed("poured assam");
    }

    @Test
    void prefersTheRepositorysJobAndFallsBackOnTheFileWithChildrenFromTheRepository() throws Exception {
        repository();
        Files.writeString(work.resolve("repo/stored.kjb"), job(shell("echo from the repository")));
        Files.writeString(
                work.resolve("loose.kjb"),
                job(shell("echo from the file"), "<type>JOB</type><jobname>stored</jobname><directory>/</directory>"));
        assertFalse(kitchen()
                .run("-rep=shelf", "-job=stored", "-file=loose.kjb")
                .exitedWith(0)
                .output()
                .contains("from the file"));
        kitchen()
                .run("-rep=shelf", "-job=other", "-file=loose.kjb")
                .exitedWith(0)
                .printed("from the file")
                .printed("from the repository");
        kitchen().with("KETTLE_REPOSITORY", "shelf").run("-job=stored").exitedWith(0);
        kitchen()
                .with("KETTLE_REPOSITORY", "shelf")
                .run("-job=stored", "-norep")
                .exitedWith(7);
        kitchen().run("-rep=shelf", "-job=stoerd").exitedWith(7).printed("The nearest is stored.");
        kitchen().run("-listrep").exitedWith(0).printed("#1 : shelf");
    }

    @Test
    void endsAScriptsChildrenOnSigterm() throws Exception {
        // The script's parent is the JVM.
        Files.writeString(
                work.resolve("main.kjb"),
                job(shell("sleep 600 &amp;\necho $! > pid\nkill $PPID\nwait"), shell("touch later")));
        kitchen().run("-file=main.kjb").exitedWith(143).printed("cancelled");
        Optional<ProcessHandle> sleeper = ProcessHandle.of(
                Long.parseLong(Files.readString(work.resolve("pid")).strip()));
        assertEquals(Optional.empty(), sleeper.flatMap(process -> process.info().command()));
        assertFalse(Files.exists(work.resolve("later")));
    }

    @Test
    void runsATransformationAHundredThousandTimesInASmallHeap() throws Exception {
        Files.writeString(work.resolve("rows.ktr"), """
                <transformation><order><hop><from>a</from><to>b</to><enabled>Y</enabled></hop></order>
                <step><name>a</name><type>RowGenerator</type><limit>100000</limit></step>
                <step><name>b</name><type>RowsToResult</type></step></transformation>""");
        Files.writeString(work.resolve("one.ktr"), """
                <transformation><order><hop><from>a</from><to>b</to><enabled>Y</enabled></hop></order>
                <step><name>a</name><type>RowsFromResult</type></step>
                <step><name>b</name><type>TextFileOutput</type><format>UNIX</format>
                <file><name>lines</name><append>Y</append></file></step></transformation>""");
        Files.writeString(
                work.resolve("main.kjb"),
                job(
                        "<type>TRANS</type><filename>rows.ktr</filename>",
                        "<type>TRANS</type><filename>one.ktr</filename><exec_per_row>Y</exec_per_row>"));
        kitchen().with("JAVAMAXMEM", 24).run("-file=main.kjb", "-level=Error").exitedWith(0);
        assertEquals(100_000, Files.size(work.resolve("lines")));
    }

    private void repository() throws IOException {
        Files.writeString(
                Files.createDirectory(work.resolve(".kettle")).resolve("repositories.xml"),
                "<repositories><repository><id>KettleFileRepository</id><name>shelf</name><base_directory>"
                        + Files.createDirectory(work.resolve("repo"))
                        + "</base_directory></repository></repositories>");
    }

    private static String shell(String script) {
        return "<type>SHELL</type><insertScript>Y</insertScript><script>" + script + "</script>";
    }

    /** Each entry runs if the one before it is true. */
    private static String job(String... entries) {
        StringBuilder xml =
                new StringBuilder("<job><entries><entry><name>0</name><type>SPECIAL</type><start>Y</start></entry>");
        StringBuilder hops = new StringBuilder();
        for (int i = 0; i < entries.length; i++) {
            xml.append("<entry><name>" + (i + 1) + "</name>" + entries[i] + "</entry>");
            hops.append("<hop><from>" + i + "</from><to>" + (i + 1)
                    + "</to><enabled>Y</enabled><evaluation>Y</evaluation></hop>");
        }
        return xml + "</entries><hops>" + hops + "</hops></job>";
    }

    private Command kitchen() {
        return new Command(
                work, List.of(installation.home().resolve("kitchen.sh").toString()));
    }
}
