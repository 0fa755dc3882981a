package org.samovar.tests.lineage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.samovar.core.file.Location;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Remedy;
import org.samovar.engine.RunOptions;
import org.samovar.engine.lineage.Lineage;
import org.samovar.engine.lineage.Remedies;
import org.samovar.engine.lineage.Rename;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.KettleDocument;
import org.samovar.tests.cases.Case;
import org.samovar.tests.kit.Trial;

/** A transformation's file, opened as an editor would. */
final class Workpiece {
    private static final DeclarationCache DECLARATIONS = DeclarationCache.of(Trial.STEPS);

    private final Engine engine;
    private final QueryFields answers = new QueryFields();
    private final Path file;
    private final KettleDocument document;

    Workpiece(Engine engine, Path file) throws IOException {
        this.engine = engine;
        this.file = file;
        document = KettleDocument.read(Files.readAllBytes(file), DECLARATIONS);
    }

    /** Writes the files of a case, which needs no expectations. */
    static Workpiece of(Engine engine, Path folder, String directives) throws IOException {
        return new Workpiece(
                engine, Case.save(("A case.\n\n" + directives).lines().toList(), folder, null));
    }

    Transformation model() {
        return (Transformation) document.root();
    }

    private FlowFile flow() {
        return new FlowFile(model(), Location.of(file), Optional.empty());
    }

    private RunOptions options() {
        return new RunOptions()
                .variables(Map.of(
                        "DIR",
                        file.getParent().toString(),
                        "java.io.tmpdir",
                        file.getParent().toString()));
    }

    Lineage lineage() throws IOException {
        return engine.lineage(flow(), options(), answers);
    }

    /** Has a step ask its database for its fields. */
    void ask(String step) throws IOException {
        engine.inspect(flow(), options(), answers, Set.of(step));
    }

    Inspection inspect() throws IOException {
        return engine.inspect(flow(), options());
    }

    Rename plan(String step, String field, String name, boolean shields) throws IOException {
        return lineage().rename(new Rename.Request(step, field, name, shields), DECLARATIONS);
    }

    /** Applies the first remedy that there is. */
    Remedy cure() throws IOException {
        Inspection inspection = inspect();
        Inspection.Finding finding = inspection.findings().stream()
                .filter(each -> each.remedy().isPresent())
                .findFirst()
                .orElseThrow();
        Step step = model().getSteps().stream()
                .filter(each -> each.getName().equals(finding.node()))
                .findFirst()
                .orElseThrow();
        Remedies.apply(finding.remedy().get(), step, inspection, DECLARATIONS);
        return finding.remedy().get();
    }

    Trial saveAndRun() throws IOException {
        Files.write(file, document.write());
        return Trial.run(file, options());
    }
}
