package org.samovar.files.steps;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "Change file encoding",
        category = Step.Category.UTILITY,
        summary = "Writes the file that each row names in another encoding.")
public record ChangeFileEncoding(
        @Xml("filenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String sourceField,

        @Xml("sourceencoding") @Expand @Help("Such as UTF-8 or windows-1252.")
        String sourceEncoding,

        @Xml("targetfilenamefield") @Refers(Refers.To.INPUT_FIELD) @Required
        String targetField,

        @Xml("targetencoding") @Expand @Required @Initial("UTF-8")
        String targetEncoding,

        @Xml("createparentfolder") boolean createParentFolder,

        @Xml("addsourceresultfilenames") @Label("Add the sources to the result")
        boolean listSources,

        @Xml("addtargetresultfilenames") @Label("Add the targets to the result")
        boolean listTargets)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Charset from = Encodings.named(sourceEncoding);
        Charset to = Encodings.named(targetEncoding);
        return EachRow.plan(
                step, List.of(sourceField, targetField), List.of(), "ChangeFileEncoding001", run -> texts -> {
                    Location source = FileActions.existingFile(texts.get(0), run);
                    Location target = FileActions.target(texts.get(1), createParentFolder, run);
                    Optional<FileChanges> changes = run.changes();
                    if (changes.isPresent()) {
                        changes.get().write(target, false, true, out -> {
                            try (Reader in = Encodings.reader(source.read(), from);
                                    Writer writer = new OutputStreamWriter(out, to.newEncoder())) {
                                in.transferTo(writer);
                            } catch (CharacterCodingException e) {
                                throw new IOException(
                                        source + " is not valid " + from + ", or holds a character that " + to
                                                + " lacks.",
                                        e);
                            }
                        });
                    }
                    Stream.of(listSources ? source : null, listTargets ? target : null)
                            .filter(Objects::nonNull)
                            .forEach(run::addResultFile);
                    return FileActions.NO_VALUES;
                });
    }
}
