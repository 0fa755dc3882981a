package org.samovar.tests.benchmark;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.samovar.core.file.Compression;

/** Writes {@link Sales} as text files, unless an earlier run has left them in the folder. */
record SalesFiles(Path folder) {
    /** The files of a layout, in a folder of their own. */
    Path of(SalesLayout layout) {
        Path target = folder.resolve(layout.name);
        try {
            if (!Files.exists(target)) {
                Path draft = Files.createTempDirectory(folder, layout.name);
                Sales sales = new Sales(1);
                for (int file = 0; file < layout.files; file++) {
                    write(layout, sales, draft.resolve("%05d.csv".formatted(file)));
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return target;
    }

    /** The size of a layout's text, once it is unpacked. */
    long bytes(SalesLayout layout) throws IOException {
        long bytes = 0;
        try (Stream<Path> files = Files.list(of(layout))) {
            for (Path file : files.toList()) {
                if (layout.compression == Compression.GZIP) {
                    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                        bytes += in.transferTo(OutputStream.nullOutputStream());
                    }
                } else {
                    bytes += Files.size(file);
                }
            }
        }
        return bytes;
    }

    private static void write(SalesLayout layout, Sales sales, Path file) throws IOException {
        try (OutputStream bytes = layout.compression.write(Files.newOutputStream(file), "sales");
                Writer out = new BufferedWriter(new OutputStreamWriter(bytes, layout.encoding))) {
            out.write(String.join(layout.separator, layout.titles()) + "\n");
            for (int line = 0; line < layout.sales / layout.files / layout.salesPerLine; line++) {
                List<String> values = new ArrayList<>();
                for (int i = 0; i < layout.salesPerLine; i++) {
                    values.addAll(layout.spell(sales.next()));
                }
                out.write(String.join(layout.separator, values) + "\n");
            }
        }
    }
}
