package org.samovar.database.load;

import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableNeeds;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

@Step(name = "MySQL bulk loader", category = Step.Category.DATABASE, summary = "Loads its rows into a MySQL table.")
public record MySqlBulkLoader(
        @Refers(Refers.To.CONNECTION) String connection,
        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand @Required String table,

        @Xml("bulk_size") @Lenient @Help("Rows between commits. With 0 there is one commit, at the end.")
        int commitSize,

        @Label("Replace rows with the same key") boolean replace,

        @Label("Ignore errors")
        @AppliesIf("!replace")
        @Help("MySQL then skips rows whose key exists, and cuts values that do not fit.")
        boolean ignore,

        @Xml("mapping") List<Mapping> fields,
        @Xml(".") @Shown(Shown.As.NEVER) Pipe pipe)
        implements TableNeeds {
    /** A column and the field that fills it. */
    public record Mapping(
            @Xml("stream_name") @Refers(Refers.To.COLUMN) String column,

            @Xml("field_name") @Refers(Refers.To.INPUT_FIELD) @IfBlank("column")
            String field,

            @Xml("field_format_ok") @Lenient Form form) {}

    /** Only Kettle needs these, for its named pipe and the text in it. */
    public record Pipe(
            @Initial("/tmp/fifo") String fifoFileName,
            @Initial("\t") String delimiter,
            @Initial("\"") String enclosure,
            @Initial("\\") String escapeChar,
            @Initial("Y") boolean local) {}

    /** Only DATE changes what is stored: it drops the time. */
    public enum Form {
        OK,
        DATE,
        TIMESTAMP,
        NUMBER,
        STRING_ESC
    }

    @Override
    public Plan bind(StepContext step) {
        return load(step.input())
                .plan(
                        connection,
                        schema,
                        table,
                        commitSize,
                        work -> work.saying(replace ? "REPLACE" : ignore ? "INSERT IGNORE" : "INSERT"));
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(replace ? TableUse.Kind.CHANGES : TableUse.Kind.INSERTS, table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        return load(input).ddl(Table.of(database, schema, table));
    }

    private BulkLoad load(Schema input) {
        BulkLoad load = new BulkLoad(input);
        fields.forEach(each -> load.map(each.column, each.field, each.form == Form.DATE));
        return load;
    }
}
