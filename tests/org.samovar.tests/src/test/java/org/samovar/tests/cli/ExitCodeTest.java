package org.samovar.tests.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.tests.kit.Ktr;

class ExitCodeTest {
    private static final String CHOSEN = "KETTLE_TRANS_PAN_JVM_EXIT_CODE";

    @TempDir
    Path folder;

    private String file(Ktr ktr) {
        return "-file=" + ktr.saveIn(folder);
    }

    @Test
    void isOneForABadRow() {
        PanRun.of(file(Transformations.numbers("many")))
                .exits(1)
                .complains("many")
                .lacks("\tat ");
    }

    @Test
    void isThreeForAStepThatCannotStart() {
        Ktr ktr = Transformations.numbers("1").step("odd", "NoSuchType", "").hops("numbers", "odd");
        PanRun.of(file(ktr)).exits(3).complains("odd", "NoSuchType").lacks("Finished!");
    }

    @Test
    void isOneForAFileThatCannotBeLoaded() throws IOException {
        Path job = Files.writeString(folder.resolve("job.ktr"), "<job><name>job</name></job>");
        Path text = Files.writeString(folder.resolve("text.ktr"), "a,b\n");
        for (Path path : new Path[] {folder.resolve("absent.ktr"), job, text, folder}) {
            PanRun.of("-file=" + path, "-level=Nothing")
                    .exits(1)
                    .complains(path.toString())
                    .lacks("\tat ");
        }
    }

    @Test
    void comesWithAStackTraceAtDebugLevel() {
        PanRun.of("-file=" + folder.resolve("absent.ktr"), "-level=Debug")
                .exits(1)
                .complains("\tat ");
    }

    @Test
    void isChosenByAParameterOnlyWhenTheRunFails() {
        PanRun.of(file(Transformations.numbers("1").parameter(CHOSEN, "42"))).exits(0);
        String failing = file(Transformations.numbers("many").parameter(CHOSEN, "42"));
        PanRun.of(failing).exits(42);
        PanRun.of(failing, "-param:" + CHOSEN + "=43").exits(43);
        PanRun.of(failing, "-param:" + CHOSEN + "=high").exits(1).complains(CHOSEN, "high");
    }

    @Test
    void isChosenByAStepThatSetsTheVariable() {
        String set = "<fields><field><field_name>n</field_name>" + Ktr.tag("variable_name", CHOSEN)
                + "<variable_type>JVM</variable_type></field></fields>";
        Ktr ktr = Transformations.numbers("44")
                .parameter(CHOSEN, "42")
                .step("set", "SetVariable", set)
                .step("abort", "Abort", "<abort_option>ABORT_WITH_ERROR</abort_option>")
                .hops("numbers", "set", "abort");
        PanRun.of(file(ktr)).exits(44);
    }
}
