package org.samovar.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.samovar.tests.kit.Jvm;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;

/** The disk is a real file system of a few blocks, which only the process under test sees. */
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
    /** It moves a folder's content onto the small disk, runs the command, and moves back what is there then. */
    private static final String ON_A_SMALL_DISK = """
        place=$1; shift
        cp -a "$place" "$place.kept" && rm -rf "$place"/* && mount -t tmpfs -o size=64k small "$place" && cp -a "$place.kept/." "$place" || exit 99
        "$@"; status=$?
        rm -rf "$place.kept" && cp -a "$place" "$place.kept" && umount "$place" && cp -a "$place.kept/." "$place" && rm -rf "$place.kept"
        exit $status""";

    @TempDir
    Path folder;

    @BeforeAll
    static void requireMounts() throws Exception {
        assumeTrue(
                new ProcessBuilder("sh", "-c", "unshare -rm mount -t tmpfs small /tmp")
                                .start()
                                .waitFor()
                        == 0,
                "This system allows no private mounts");
    }

    @ParameterizedTest
    @EnumSource(FileOutput.class)
    void forAnOutput(FileOutput output) throws Exception {
        Site site = new Site(folder, output);
        assertFails(site, site.out(), site.command(site.writingAll(Site.reading(site.input()))), output.file());
    }

    @Test
    void forASortThatSpills() throws Exception {
        Site site = new Site(folder, FileOutput.TEXT);
        Path[] many = Collections.nCopies(60, site.input()).toArray(Path[]::new);
        Ktr ktr = Site.reading(many)
                .step("sort", "SortRows", "<fields><field><name>name</name></field></fields>")
                .hops("read", "sort");
        assertFails(
                site,
                site.temporary(),
                site.command(site.writingAll(ktr), "-Xmx48m"),
                site.temporary().toString());
    }

    @Test
    void forTheRowsOfAWorkbook() throws Exception {
        Site site = new Site(folder, FileOutput.EXCEL_WRITER);
        assertFails(site, site.temporary(), site.command(site.writingAll(Site.reading(site.input()))), "EXCEL_WRITER");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ZIP_FILE|<sourcedirectory>%s</sourcedirectory><zipfilename>%s</zipfilename><ifzipfileexists>0</ifzipfileexists>",
                "COPY_FILES|<overwrite_files>Y</overwrite_files><destination_is_a_file>Y</destination_is_a_file><remove_source_files>Y</remove_source_files><fields><field><source_filefolder>%s</source_filefolder><destination_filefolder>%s</destination_filefolder></field></fields>",
                "MOVE_FILES|<iffileexists>overwrite_file</iffileexists><destination_is_a_file>Y</destination_is_a_file><fields><field><source_filefolder>%s</source_filefolder><destination_filefolder>%s</destination_filefolder></field></fields>"
            })
    void forAJobEntry(String type, String settings) throws Exception {
        Site site = new Site(folder, FileOutput.TEXT);
        Path job = new Kjb()
                .entry(
                        "write",
                        type,
                        settings.formatted(site.input(), site.out().resolve(FileOutput.TEXT.file())))
                .saveIn(folder);
        assertFails(site, site.out(), site.command(job), "write");
    }

    private static void assertFails(Site site, Path full, List<String> command, String named) throws Exception {
        List<String> words =
                new ArrayList<>(List.of("unshare", "-rm", "sh", "-c", ON_A_SMALL_DISK, "sh", full.toString()));
        words.addAll(command);
        try (Jvm run = site.start(words)) {
            assertEquals(1, run.awaitExit(), run.log());
            assertTrue(
                    run.log().lines().anyMatch(line -> line.contains(named) && line.contains("No space left")),
                    run.log());
            assertFalse(run.log().contains("Unexpected"), run.log());
        }
        site.assertUntouched();
        site.assertNextRunSucceeds();
    }
}
