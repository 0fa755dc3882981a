package org.samovar.json;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.FileParts;
import org.samovar.engine.step.common.OutputName;

/** One run of {@link JsonOutput}. A block streams to its file, and is held only for a field. */
final class JsonBlocks implements Operator.Partwise<FileParts.Prepared<String[]>> {
    private static final String END = "]}";

    private final JsonOutput settings;
    private final JsonObjects objects;
    private final StepRun run;
    private final String start;
    private final long blockSize;
    private final FileParts<String[]> files;
    private final StringBuilder block = new StringBuilder();
    private long rows;

    JsonBlocks(JsonOutput settings, JsonObjects objects, StepRun run) {
        this.settings = settings;
        this.objects = objects;
        this.run = run;
        start = "{" + JsonObjects.quoted(settings.arrayName()) + ":[";
        boolean isNumber = settings.blockSize().matches("\\d{1,18}");
        blockSize = isNumber ? Long.parseLong(settings.blockSize()) : 0;
        JsonOutput.Target target = settings.file();
        if (settings.destination() == JsonOutput.Destination.A_FIELD) {
            files = null;
        } else {
            String stem = target.name().stem(run);
            // Kettle numbers the file even where the size is blank.
            IntFunction<String> names = part ->
                    stem + (blockSize > 0 || !isNumber ? "_" + part : "") + OutputName.dotted(target.extension());
            files = new FileParts<>(
                    run,
                    new FileParts.Series(names, blockSize, target.onlyForRows(), target.addToResult()),
                    objects::print,
                    (file, _) -> open(file));
        }
    }

    @Override
    public FileParts.Prepared<String[]> prepare(Batch batch) {
        return new FileParts.Prepared<>(batch, objects.print(batch));
    }

    @Override
    public void merge(FileParts.Prepared<String[]> part, Output out) throws IOException {
        if (files != null) {
            files.write(part);
        }
        if (settings.destination() == JsonOutput.Destination.A_FILE) {
            out.emit(part.batch());
            return;
        }
        boolean[] endsBlock = new boolean[part.batch().size()];
        BytesBuilder blocks = new BytesBuilder(1, 0);
        for (int row = 0; row < endsBlock.length; row++) {
            block.append(block.isEmpty() ? start : ",").append(part.made()[row]);
            endsBlock[row] = blockSize > 0 && ++rows % blockSize == 0;
            if (endsBlock[row]) {
                blocks.add(block.append(END).toString());
                block.setLength(0);
            }
        }
        out.emit(part.batch().filter(endsBlock, true).plus(blocks.build()));
    }

    /** As in Kettle, the other fields of a last block that is not full are null. */
    @Override
    public void finish(Source out) throws IOException {
        if (files != null) {
            files.finish(out);
        }
        if (!block.isEmpty()) {
            Object[] row = new Object[run.input().size() + 1];
            row[row.length - 1] = block.append(END).toString();
            out.rows().add(row);
        }
    }

    private FileParts.Part<String[]> open(Location file) throws IOException {
        JsonOutput.Target target = settings.file();
        Charset charset = Encodings.named(target.encoding());
        Writer writer = new BufferedWriter(
                new OutputStreamWriter(
                        run.own(run.outputFiles().open(file, target.append(), target.createParentFolder())), charset),
                1 << 16);
        UnaryOperator<String> fitting = Encodings.escaping(
                charset,
                character -> Character.toString(character)
                        .chars()
                        .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(Collectors.joining()));
        return new FileParts.Part<>() {
            private boolean begun;

            @Override
            public void write(String[] texts, int from, int to) throws IOException {
                for (int row = from; row < to; row++) {
                    writer.append(begun ? "," : fitting.apply(start)).append(fitting.apply(texts[row]));
                    begun = true;
                }
            }

            @Override
            public void complete() throws IOException {
                writer.write(begun ? END : "");
                writer.close();
            }
        };
    }
}
