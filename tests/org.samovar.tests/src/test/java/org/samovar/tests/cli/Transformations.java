package org.samovar.tests.cli;

import java.util.List;
import java.util.stream.Stream;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.tests.kit.Ktr;

/** What the tests of Pan run. */
final class Transformations {
    private Transformations() {}

    /** A grid "numbers" with the texts as an Integer field, so a text that is no number fails the run. */
    static Ktr numbers(String... texts) {
        Schema schema = Schema.of(Field.of("n", ValueType.INTEGER));
        return new Ktr().rows("numbers", schema, Stream.of(texts).map(List::of).toList());
    }

    /** A step "write" that writes this file, with the extension txt. */
    static Ktr writing(Ktr ktr, String from, Object file) {
        String settings =
                "<separator>;</separator><file>" + Ktr.tag("name", file) + "<extention>txt</extention></file>";
        return ktr.step("write", "TextFileOutput", settings).hops(from, "write");
    }
}
