package org.samovar.database.load;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.SimpleDateFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Naming;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "SQL file output",
        category = Step.Category.DATABASE,
        summary = "Writes its rows to a file as INSERT statements.")
@Stored({
    "file/*=file_*",
    "file/create_parent_folder=create_parent_folder",
    "file/DoNotOpenNewFileInit=DoNotOpenNewFileInit",
    "file/split=file_add_stepnr",
    "file/splitevery=file_split",
    "StartNewLine=startnewline",
    "AddToResult=addtoresult"
})
public record SqlFileOutput(
        @Refers(Refers.To.CONNECTION) @Help("It only gives the dialect, and is not opened.")
        String connection,

        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand @Required String table,
        @Label("Start with CREATE TABLE") boolean create,
        @Label("Start with TRUNCATE TABLE") boolean truncate,

        @Xml("StartNewLine") @Initial("Y") @Label("A line for each statement")
        boolean newLines,

        @Xml("dateformat") String dateFormat,
        @Expand String encoding,

        @Xml({"AddToResult", "addtoresult"}) @Label("Add the file to the result")
        boolean addToResult,

        File file)
        implements WritesNames {
    /** Where the statements go. */
    public record File(
            @Refers(Refers.To.FILE) @Expand @Required String name,
            @Xml("extention") @Expand @Initial("sql") String extension,
            boolean createParentFolder,

            @Xml("DoNotOpenNewFileInit") @Label("No file if there are no rows")
            boolean onlyWithRows,

            boolean append,

            @Xml("split") @Label("Add the step's copy number")
            boolean addCopyNumber,

            boolean addDate,
            boolean addTime,
            @Xml("splitevery") @Lenient int splitEvery) {}

    @Override
    public Plan bind(StepContext step) {
        Naming naming = Naming.of(step.connections().spec(connection));
        Charset charset = Encodings.named(encoding);
        Schema input = step.input();
        List<Converter> literals = input.fields().stream()
                .map(field -> SqlLiterals.of(field.parsed(), dateFormat, naming.dialect(), step.conversions()))
                .toList();
        String target = naming.table(schema, table);
        String head = (create ? new Ddl(naming).create(target, input.fields(), Ddl.Key.NONE) + ";\n\n" : "")
                + (truncate ? naming.dialect().truncation(target) + ";\n\n" : "");
        String start = "INSERT INTO " + target
                + input.names().stream().map(naming::name).collect(Collectors.joining(", ", "(", ") VALUES ("));
        return Plan.sequential(input, run -> run.own(new Script(run, charset, head, start, literals)));
    }

    /** One copy's files. */
    private final class Script implements Operator.Sequential, Closeable {
        private final StepRun run;
        private final Charset charset;
        private final String head;
        private final String start;
        private final List<Converter> literals;
        private final String stem;
        private Writer writer;
        private int part;
        private long written;

        Script(StepRun run, Charset charset, String head, String start, List<Converter> literals) throws IOException {
            this.run = run;
            this.charset = charset;
            this.head = head;
            this.start = start;
            this.literals = literals;
            String mask = (file.addDate ? "_yyyyMMdd" : "") + (file.addTime ? "_HHmmss" : "");
            stem = file.name
                    + new SimpleDateFormat(mask).format(run.clock().millis())
                    + (file.addCopyNumber ? "_" + run.copy() : "");
            if (!file.onlyWithRows) {
                open();
            }
        }

        @Override
        public void process(Batch batch, Output out) throws IOException {
            List<BytesColumn> values = IntStream.range(0, literals.size())
                    .mapToObj(i -> (BytesColumn) literals.get(i).convert(batch.column(i)))
                    .toList();
            CharsetEncoder encoder = charset.name().startsWith("UTF-") ? null : charset.newEncoder();
            for (int row = 0; row < batch.size(); row++) {
                // As in Kettle, the first file is one row short.
                if (writer == null || file.splitEvery > 0 && written > 0 && (written + 1) % file.splitEvery == 0) {
                    open();
                }
                StringJoiner statement =
                        new StringJoiner(",", (written++ == 0 ? head : "") + start, newLines ? ");\n" : ");");
                for (BytesColumn column : values) {
                    statement.add(String.valueOf(column.string(row)));
                }
                String text = statement.toString();
                if (encoder != null && !encoder.canEncode(text)) {
                    throw new RowException(row, "", "The encoding " + charset + " cannot hold " + text.strip());
                }
                writer.write(text);
            }
            run.countOutput(batch.size());
            out.emit(batch);
        }

        private void open() throws IOException {
            close();
            Location target = run.files()
                    .resolve(stem
                            + (file.splitEvery > 0 ? "_" + part++ : "")
                            + (file.extension.isEmpty() ? "" : "." + file.extension));
            writer = new BufferedWriter(new OutputStreamWriter(
                    run.outputFiles().open(target, file.append, file.createParentFolder), charset));
            if (addToResult) {
                run.addResultFile(target);
            }
        }

        @Override
        public void close() throws IOException {
            if (writer != null) {
                writer.close();
            }
        }
    }
}
