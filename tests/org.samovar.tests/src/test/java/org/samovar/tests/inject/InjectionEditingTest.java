package org.samovar.tests.inject;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.engine.RunOptions;
import org.samovar.model.Transformation;
import org.samovar.tests.kit.Ktr;

/** What an editor learns of a Metadata injection without running it. */
class InjectionEditingTest {
    @TempDir
    Path folder;

    @Test
    void offersTheTemplatesStepsAndTheOutputFieldsAndMarksAnUnknownKey() throws IOException {
        Files.writeString(
                folder.resolve("t.ktr"),
                new Ktr()
                        .step("in", "Injector", "")
                        .step("sort", "SortRows", "")
                        .hops("in", "sort")
                        .xml());
        try (Engine engine = new Engine()) {
            FlowFile good = engine.load(caller("NAME"));
            assertEquals(
                    List.of("in", "sort"),
                    engine.findParts(
                            good, ((Transformation) good.model()).getSteps().get(0), new RunOptions()));
            Inspection inspection = engine.inspect(good, new RunOptions());
            assertEquals(List.of(), inspection.findings());
            assertEquals(List.of("id"), inspection.fieldsOf("end").input().names());
            String findings = engine.inspect(engine.load(caller("NAEM")), new RunOptions())
                    .findings()
                    .toString();
            assertTrue(findings.contains("has no key NAEM. The nearest is NAME"), findings);
        }
    }

    private Path caller(String key) throws IOException {
        String settings = """
                <filename>${Internal.Entry.Current.Directory}/t.ktr</filename><source_step>sort</source_step>
                <source_output_fields><source_output_field>
                  <source_output_field_name>id</source_output_field_name>
                </source_output_field></source_output_fields>
                <mappings><mapping>
                  <target_step_name>sort</target_step_name><target_attribute_key>%s</target_attribute_key>
                  <source_field>id</source_field>
                </mapping></mappings>""";
        return new Ktr()
                .step("inject", "MetaInject", settings.formatted(key))
                .step("end", "Dummy", "")
                .hops("inject", "end")
                .saveIn(folder);
    }
}
