package org.samovar.xml.write;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.file.Compression;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.engine.step.common.FileParts;
import org.samovar.engine.step.common.OutputName;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "XML output",
        category = Step.Category.OUTPUT,
        summary = "Writes an XML file with an element for each row.")
@Stored({
    "file/*=file_*",
    "file/split=file_add_stepnr",
    "file/SpecifyFormat=SpecifyFormat",
    "file/date_time_format=date_time_format",
    "file/do_not_open_newfile_init=do_not_open_newfile_init",
    "file/splitevery=file_split",
    "file/add_to_result_filenames=add_to_result_filenames",
    "file/omit_null_values=omit_null_values",
    "fields/field/*=field_*"
})
public record XmlOutput(
        @Xml(".") Target file,
        @Xml(".") Content content,

        @Xml("fields/field") @Help("With none, all fields are written.")
        List<Written> fields)
        implements WritesNames {
    /** Which files are written. */
    public record Target(
            @Xml(".") OutputName name,
            @Xml("file/extention") @Expand @Initial("xml") String extension,

            @Xml("file/do_not_open_newfile_init") @Label("Create the file only if there are rows")
            boolean onlyForRows,

            @Xml("file/splitevery") @Lenient @Label("Split every ... rows")
            long splitEvery,

            @Xml("file/zipped") boolean zipped,

            @Xml("file/add_to_result_filenames") @Label("Add the file to the result")
            boolean addToResult,

            @Xml("file/servlet_output") @Unsupported boolean passToServlet) {}

    /** What they look like. */
    public record Content(
            @Xml("xml_main_element") @Initial("Rows") String rootElement,
            @Xml("xml_repeat_element") @Initial("Row") String rowElement,
            @Xml("name_space") String namespace,
            @Expand @Initial("UTF-8") String encoding,

            @Xml("file/omit_null_values") @Label("Leave out the listed fields' nulls")
            boolean omitNulls) {}

    public record Written(
            @Xml(".") Printed value,

            @Default("-1") @Lenient @Help("The digits of a number that has no format.")
            int length,

            @Default("-1") @Lenient int precision,
            @Xml("content_type") @Label("As") Kind kind) {}

    /** What a field becomes. */
    public enum Kind {
        @Spelling("Element")
        ELEMENT,
        @Spelling("Attribute")
        ATTRIBUTE
    }

    private record Part(int index, String field, String name, boolean isAttribute, Converter printer) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        List<Part> parts = new ArrayList<>();
        for (Written each : fields) {
            int index = input.indexOf(each.value.field());
            parts.add(new Part(
                    index,
                    each.value.field(),
                    each.value.xmlName(),
                    each.kind == Kind.ATTRIBUTE,
                    step.conversions()
                            .printer(each.value.format(input.field(index), "").withSize(each.length, each.precision))));
        }
        for (int i = 0; fields.isEmpty() && i < input.size(); i++) {
            parts.add(new Part(
                    i,
                    input.field(i).name(),
                    input.field(i).name(),
                    false,
                    step.conversions().printer(input.field(i))));
        }
        Stream.concat(
                        Stream.of(content.rootElement, content.rowElement),
                        parts.stream().map(Part::name))
                .forEach(Markup::name);
        if (parts.stream().filter(Part::isAttribute).map(Part::name).distinct().count()
                < parts.stream().filter(Part::isAttribute).count()) {
            throw new SamovarException("Two fields are to be the same attribute.");
        }
        return Plan.partwise(input, run -> {
            String stem = file.name.stem(step);
            IntFunction<String> bare =
                    part -> stem + (file.splitEvery > 0 ? String.format(Locale.ROOT, "_%05d", part + 1) : "");
            FileParts.Series series = new FileParts.Series(
                    part -> bare.apply(part) + OutputName.dotted(file.zipped ? "zip" : file.extension),
                    file.splitEvery,
                    file.onlyForRows,
                    file.addToResult);
            return new FileParts<>(run, series, batch -> print(batch, parts), (target, _) -> open(target, run));
        });
    }

    private BytesColumn print(Batch batch, List<Part> parts) {
        BytesColumn[] texts = parts.stream()
                .map(part -> (BytesColumn) part.printer.convert(batch.column(part.index)))
                .toArray(BytesColumn[]::new);
        XmlLines.Tags[] tags =
                parts.stream().map(part -> new XmlLines.Tags(part.name)).toArray(XmlLines.Tags[]::new);
        XmlLines.Tags rowTags = new XmlLines.Tags(content.rowElement);
        XmlLines lines = new XmlLines(batch.size());
        for (int row = 0; row < batch.size(); row++) {
            lines.start(rowTags);
            for (int i = 0; i < texts.length; i++) {
                Part part = parts.get(i);
                if (part.isAttribute && !texts[i].isNull(row)) {
                    lines.append(Markup.attribute(part.name, texts[i].string(row), row, part.field));
                }
            }
            int children = lines.startContent();
            for (int i = 0; i < texts.length; i++) {
                if (parts.get(i).isAttribute) {
                    continue;
                }
                if (i > 0) {
                    lines.append(' ');
                }
                if (texts[i].length(row) > 0 || !content.omitNulls || fields.isEmpty()) {
                    lines.start(tags[i]);
                    int text = lines.startContent();
                    lines.text(texts[i], row, parts.get(i).field);
                    lines.end(tags[i], text);
                }
            }
            lines.end(rowTags, children);
            lines.endLine();
        }
        return isUtf8() ? lines.build() : fitted(lines.build());
    }

    private boolean isUtf8() {
        return Markup.charset(content.encoding).equals(StandardCharsets.UTF_8);
    }

    private BytesColumn fitted(BytesColumn lines) {
        UnaryOperator<String> fitting = Markup.fitting(content.encoding);
        BytesBuilder fitted = new BytesBuilder(lines.size(), lines.data().length);
        for (int row = 0; row < lines.size(); row++) {
            fitted.add(fitting.apply(lines.string(row)));
        }
        return fitted.build();
    }

    private FileParts.Part<BytesColumn> open(Location target, StepRun run) throws IOException {
        OutputStream out = (file.zipped ? Compression.ZIP : Compression.NONE)
                .write(
                        run.own(run.outputFiles().open(target, false, true)),
                        target.name().replaceFirst("\\.zip$", "") + OutputName.dotted(file.extension));
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, Markup.charset(content.encoding)), 1 << 16);
        writer.write(Markup.declaration(content.encoding) + "\n<" + content.rootElement
                + (content.namespace.isEmpty() ? "" : Markup.attribute("xmlns", content.namespace, 0, "")) + ">\n");
        writer.flush();
        return new FileParts.Part<>() {
            @Override
            public void write(BytesColumn lines, int from, int to) throws IOException {
                int start = lines.starts()[from];
                int length = lines.ends()[to - 1] - start;
                if (isUtf8()) {
                    out.write(lines.data(), start, length);
                } else {
                    writer.write(new String(lines.data(), start, length, StandardCharsets.UTF_8));
                }
            }

            @Override
            public void complete() throws IOException {
                writer.write("</" + content.rootElement + ">\n");
                writer.close();
            }
        };
    }

    @Override
    public boolean writesName(String field) {
        return fields.isEmpty();
    }
}
