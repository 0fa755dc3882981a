package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache in which pan.sh keeps its class archives. */
class ClassArchiveTest {
    @TempDir
    private Path home;

    private Installation installation;
    private Path cache;

    @BeforeEach
    void install() throws IOException {
        installation = Installation.copyInto(home);
        cache = home.resolve(".cache/samovar");
    }

    @Test
    void severalFirstRunsAtOnceSucceedAndLeaveOneArchive() throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            Callable<Boolean> run = this::runUsesArchive;
            for (Future<Boolean> result : pool.invokeAll(Collections.nCopies(4, run))) {
                result.get();
            }
        } finally {
            pool.shutdown();
        }
        assertEquals(1, cached().size(), cached().toString());
        assertTrue(runUsesArchive());
    }

    @Test
    void oldArchivesAndAbandonedWorkArePruned() throws Exception {
        Files.createDirectories(
                cache, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        for (int i = 1; i <= 20; i++) {
            Files.setLastModifiedTime(Files.createFile(cache.resolve(i + ".jsa")), FileTime.fromMillis(i * 1000L));
        }
        Path abandoned = Files.createDirectory(cache.resolve("21.jsa.new"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        assertTrue(runUsesArchive());
        assertEquals(8, cached().size(), cached().toString());
        assertTrue(Files.exists(cache.resolve("20.jsa")));
        assertFalse(Files.exists(abandoned));
    }

    @Test
    void anArchiveThatOthersCouldChangeIsNotUsed() throws Exception {
        assertTrue(runUsesArchive());
        for (Path exposed : List.of(cached().get(0), cache, cache.getParent())) {
            Set<PosixFilePermission> before = Files.getPosixFilePermissions(exposed);
            Files.setPosixFilePermissions(exposed, PosixFilePermissions.fromString("rwxrwxr-x"));
            assertFalse(runUsesArchive(), exposed.toString());
            Files.setPosixFilePermissions(exposed, before);
        }
    }

    @Test
    void changedJarsGetANewArchive() throws Exception {
        assertTrue(runUsesArchive());
        for (Path jar : Installation.tree(installation.home().resolve("plugins"))) {
            Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        }
        assertTrue(runUsesArchive());
        assertEquals(2, cached().size());
    }

    private boolean runUsesArchive() throws IOException, InterruptedException {
        Path work = Files.createTempDirectory(home, "work");
        Command pan = new Command(work, List.of(installation.panScript().toString()))
                .with("HOME", home)
                .with("PENTAHO_DI_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
        assertEquals(2, pan.file("teas.ktr").rowsOf("sort").size());
        String classes = Files.readString(work.resolve("classes.log"));
        return classes.contains(" org.eclipse.emf.ecore.EObject source: shared objects file");
    }

    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            return files.toList();
        }
    }
}
