package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments are written with a bar between them, and @ for the transformation's path. */
class OptionsTest {
    private Path file;

    @BeforeEach
    void save(@TempDir Path folder) {
        file = Transformations.numbers("1")
                .parameter("CITY", "Tarnville")
                .parameter("db:host", "")
                .step("show", "WriteToLog", "<loglevel>log_level_basic</loglevel><logmessage>in ${CITY}.</logmessage>")
                .hops("numbers", "show")
                .saveIn(folder);
    }

    private PanRun pan(String arguments) {
        return PanRun.of(arguments.replace("@", file.toString()).split("\\|", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-file=@|-param:CITY=Norrby",
                "-file:@|-param=CITY=Norrby",
                "-file|@|-param|CITY=Norrby",
                "/file:@|/param:CITY=Norrby|/norep",
                "/file|@|/param:CITY:Norrby",
                "--file=@|--param|CITY=Norrby",
                "\u2013param:CITY=Norrby|\u2013file:@",
                "\u2014file=@|-PARAM:CITY=Norrby",
                "-file:|@|-param:|CITY=Norrby",
                "-file=|@||-param:CITY=Norrby\r",
                "-logfile=|north|-level:|-file=@|-rep=|-param:CITY=Norrby",
                "-file=@|/data/a=b.csv|/data|-5|two words|-param:CITY=Norrby",
                "-safemode|-metrics|-maxloglines|10|-maxlogtimeout=5|-listparam=N|-file=@|-param:CITY=Norrby",
                "-norep|-rep=shelf|-user=admin|-file=@|-param:CITY=Norrby"
            })
    void understandsEverySpelling(String arguments) {
        pan(arguments).exits(0).prints("in Norrby.").lacks("Warning");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " gives ",
            value = {
                "-param:CITY=a=b:c gives in a=b:c.",
                "-param:CITY:http://a/?b=c gives in http://a/?b=c.",
                "-param:CITY= Zoë \"東京\" gives in  Zoë \"東京\".",
                "-param:CITY= gives in Tarnville.",
                "-param:CITY=one|-param:CITY=two gives in one.",
                "-param:db:host=a|-listparam gives Parameter: db:host=a :"
            })
    void passesValuesAsTyped(String arguments, String shown) {
        pan("-file=@|" + arguments).prints(shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " gives ",
            value = {
                "-levle=Basic gives no option -levle, so it is ignored. The nearest is -level.",
                "/parm:CITY=secret gives no option -parm, so it is ignored. The nearest is -param.",
                "-param:city=secret gives no parameter city, so it is not set. The nearest is CITY.",
                "-level=Detail gives no level Detail, so Basic is used. The nearest is Detailed.",
                "-level=Basic|-level=Debug gives -level is given twice",
                "-param:CITY=|-param:CITY=secret gives CITY is given twice"
            })
    void warnsOfSlipsAndRuns(String arguments, String warning) {
        pan("-file=@|" + arguments)
                .exits(0)
                .prints(warning, "in Tarnville.")
                .lacks("secret")
                .lacks("ERROR");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " gives ",
            value = {
                "-file gives -file needs a value",
                "-file|-level=Basic gives -file needs a value",
                "-file=@|-param:CITY gives -param:NAME=VALUE",
                "-file=@|-param:=x gives -param:NAME=VALUE",
                "-file=@|-file=other.ktr gives -file is given twice"
            })
    void exitsWith8OnMalformedOptions(String arguments, String error) {
        pan(arguments).exits(8).complains(error).lacks("Start of run");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-initialdir", "-jarfile", "-zip"})
    void refusesByName(String option) {
        pan("-file=@|" + option + "=secret")
                .exits(7)
                .complains(option + " ", "not supported")
                .lacks("secret");
    }

    @Test
    void suggestsTheOptionForABareFileName() {
        pan("@").exits(7).complains("-file=" + file);
    }

    @Test
    void listsParametersAndRunsNothing() {
        PanRun run = pan("-file=@|-listparam|-param:CITY=Norrby|-level=Error").exits(7);
        assertEquals(
                List.of("Parameter: CITY=Norrby, default=Tarnville : ", "Parameter: db:host= : "),
                run.out().lines().toList());
    }

    @Test
    void printsTheUsage() {
        assertEquals(
                PanRun.of().exits(9).out(),
                pan("--help").exits(0).prints("-param:NAME=VALUE").out());
    }

    @Test
    void documentsEachOptionOfTheHelp() throws IOException {
        String page = Files.readString(Path.of("../../docs/command-line.md"))
                + Files.readString(Path.of("../../docs/repositories.md"));
        Pattern.compile("(?<= )-(?!name)[a-z]+")
                .matcher(pan("-help").out())
                .results()
                .map(MatchResult::group)
                .forEach(option -> assertTrue(page.contains("`" + option), option));
    }

    @Test
    void printsTheVersionOfTheBuild() throws IOException {
        String version = pan("-version").exits(6).out().strip().replace("Samovar ", "");
        assertTrue(Files.readString(Path.of("../../bundles/org.samovar.cli/META-INF/MANIFEST.MF"))
                .contains("Bundle-Version: " + version));
        pan("-version|-file=@").exits(0).prints(version, "in Tarnville.");
    }
}
