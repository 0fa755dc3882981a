package org.samovar.cli.datatest;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;

/** Finds data tests. */
public final class TestFiles {
    private TestFiles() {}

    /** A test itself, all below a folder, or those of a transformation that are in or below its folder. */
    public static List<Path> at(Path place) throws IOException {
        if (Files.readAttributes(place, BasicFileAttributes.class).isDirectory()) {
            return below(place);
        }
        if (!hasExtension(place, FlowKind.TRANSFORMATION.extension())) {
            return hasExtension(place, DataTest.EXTENSION) ? List.of(place) : List.of();
        }
        Path transformation = place.toAbsolutePath().normalize();
        return below(place.resolveSibling("")).stream()
                .filter(test -> mayBeOf(test, transformation))
                .toList();
    }

    /** A test that cannot be read is kept, so that its mistake is told. */
    private static boolean mayBeOf(Path test, Path transformation) {
        try {
            return DataTest.read(test).transformationOf(test).equals(transformation);
        } catch (IOException | SamovarException _) {
            return true;
        }
    }

    private static List<Path> below(Path top) throws IOException {
        List<Path> tests = new ArrayList<>();
        Path real = top.toRealPath();
        Files.walkFileTree(real, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                return !folder.equals(real) && Files.isHidden(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (hasExtension(file, DataTest.EXTENSION)) {
                    tests.add(top.resolve(real.relativize(file)));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return tests.stream().sorted().toList();
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
