package org.samovar.tests.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** A long file is decoded in chunks, whose ends fall within characters and shifts. */
class LongEncodedFileTest {
    @ParameterizedTest
    @CsvSource({
        "windows-1252, thé €, 81",
        "GBK, 乌龙茶 東, FF",
        "Shift_JIS, 煎茶ｶ表, FF",
        "Big5-HKSCS, 茶𠀡, FF",
        "UTF-16LE, é茶😀, 00DC",
        "IBM037, thé,",
        "ISO-2022-JP, 煎茶a,"
    })
    void givesEveryValueAndFindsInvalidBytes(String encoding, String word, String invalid, @TempDir Path folder)
            throws IOException {
        Charset charset = Charset.forName(encoding);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        List<List<Object>> good = new ArrayList<>();
        for (int row = 0; row < 20_000; row++) {
            if (row == 15_000 && invalid != null) {
                file.writeBytes(HexFormat.of().parseHex(invalid));
            } else {
                good.add(List.of(word + row));
            }
            file.writeBytes((word + row + "\n").getBytes(charset));
        }
        Files.write(folder.resolve("in.csv"), file.toByteArray());
        Ktr ktr = new Ktr()
                .step(
                        "read",
                        "CsvInput",
                        "<filename>${DIR}/in.csv</filename><separator>,</separator>" + Ktr.tag("encoding", encoding)
                                + "<fields><field><name>word</name></field></fields>")
                .step("bad", "Dummy", "")
                .errorHop("read", "bad", "");
        Trial trial = Trial.run(ktr, folder, new RunOptions()).succeeded();
        assertEquals(good, trial.rows("read"));
        assertEquals(invalid == null ? 0 : 1, trial.rows("bad").size());
    }
}
