package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Ktr;

/** A data test runs no step that would write to a target. */
class EffectsTest {
    private static final String ROWS = "input in\n| a |\n| x |\n";
    private static final String EXPECTED = "expect last\n| a |\n| x |\n";

    @TempDir
    Path folder;

    private PanRun test(String type, String settings, String lines) throws IOException {
        new Ktr()
                .step("in", "TableInput", "")
                .step("first", "Dummy", "")
                .step("it", type, settings)
                .step("last", "Dummy", "")
                .hops("in", "first", "it", "last")
                .saveIn(folder);
        return new Project(folder).test(ROWS + lines);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TextFileOutput",
                "TypeExitExcelWriterStep",
                "ProcessFiles",
                "ZipFile",
                "ChangeFileEncoding",
                "TableOutput",
                "ExecSQL",
                "DimensionLookup",
                "DBProc",
                "PGBulkLoader",
                "Mail",
                "Rest",
                "HTTP",
                "SSH",
                "SFTPPut",
                "ExecProcess",
                "JobExecutor",
                "MetaInject",
                "Kafka"
            })
    void isNotRunEvenIfAllowed(String type) throws IOException {
        test(type, "", "allow it\n" + EXPECTED).exits(1).prints("NOT RUN", "The step 'it' would have to run, but it ");
        test(type, "", "expect into it\n| a |\n| x |\n").exits(0);
    }

    @Test
    void settingsDecideForSomeSteps() throws IOException {
        test("Sequence", "<use_database>Y</use_database>", EXPECTED).exits(1).prints("NOT RUN", "sequence");
        test("JsonOutput", "<operation_type>both</operation_type>", EXPECTED)
                .exits(1)
                .prints("NOT RUN", "writes files");
        test(
                        "JsonOutput",
                        "<operation_type>outputvalue</operation_type><outputValue>j</outputValue>",
                        "expect last\n| a | j |\n| null | * |")
                .exits(0);
        test("DBLookup", "", EXPECTED).exits(1).prints("queries a database", "allow \"it\"");
    }

    @Test
    void aScriptRunsUnlessItNamesTheOutside() throws IOException {
        Path file = folder.resolve("written");
        String writing = script("appendToFile('" + file + "', a);");
        test("ScriptValueMod", script("var b = a;"), EXPECTED).exits(0);
        test("ScriptValueMod", script("new java.io.FileWriter('" + file + "').close();"), EXPECTED)
                .exits(1)
                .prints("names java.io");
        test("ScriptValueMod", writing, EXPECTED).exits(1).prints("names appendToFile");
        test("ScriptValueMod", writing, "allow it\n" + EXPECTED).exits(0);
        assertFalse(Files.exists(file));
    }

    @Test
    void aMappingIsLookedInto() throws IOException {
        Project project = new Project(folder);
        project.write("outer.ktr", mapping("SimpleMapping", call("inner.ktr")));
        project.write("inner.ktr", mapping("Dummy", ""));
        test("SimpleMapping", call("outer.ktr"), EXPECTED).exits(0);
        project.write("inner.ktr", mapping("TextFileOutput", ""));
        test("SimpleMapping", call("outer.ktr"), EXPECTED)
                .exits(1)
                .prints("runs outer.ktr, whose step 'work' runs inner.ktr, whose step 'work' writes files");
        project.write("outer.ktr", mapping("SimpleMapping", call("${WHICH}.ktr")));
        test("SimpleMapping", call("outer.ktr"), EXPECTED).exits(1).prints("cannot be found beforehand");
    }

    private static String script(String code) {
        return "<jsScripts><jsScript><jsScript_type>0</jsScript_type>" + Ktr.tag("jsScript_script", code)
                + "</jsScript></jsScripts>";
    }

    private static String call(String file) {
        return Ktr.tag("filename", "${Internal.Entry.Current.Directory}/" + file);
    }

    private static String mapping(String type, String settings) {
        return new Ktr()
                .step("from", "MappingInput", "<fields><select_unspecified>Y</select_unspecified></fields>")
                .step("work", type, settings)
                .step("to", "MappingOutput", "")
                .hops("from", "work", "to")
                .xml();
    }
}
