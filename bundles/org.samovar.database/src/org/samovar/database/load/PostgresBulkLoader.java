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
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

/** Only Kettle needs the delimiter and the enclosure, for the text that it sends. */
@Step(
        name = "PostgreSQL bulk loader",
        category = Step.Category.DATABASE,
        summary = "Loads its rows into a PostgreSQL table.")
public record PostgresBulkLoader(
        @Refers(Refers.To.CONNECTION) String connection,
        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand @Required String table,
        @Expand Action loadAction,

        @Xml("dbname_override") @Label("Another database") @Unsupported
        String otherDatabase,

        @Xml("mapping") List<Mapping> fields,
        @Shown(Shown.As.NEVER) @Initial(";") String delimiter,
        @Shown(Shown.As.NEVER) @Initial("\"") String enclosure)
        implements TableNeeds {
    /** Whether the table keeps its rows. */
    public enum Action {
        INSERT,
        TRUNCATE
    }

    /** A column and the field that fills it. */
    public record Mapping(
            @Xml("stream_name") @Refers(Refers.To.COLUMN) String column,

            @Xml("field_name") @Refers(Refers.To.INPUT_FIELD) @IfBlank("column")
            String field,

            @Lenient DateMask dateMask) {}

    /** Only DATE changes what is stored: it drops the time. */
    public enum DateMask {
        @Spelling("PASS THROUGH")
        AS_IT_IS,
        DATE,
        DATETIME
    }

    @Override
    public Plan bind(StepContext step) {
        return load(step.input())
                .plan(connection, schema, table, 0, work -> work.into(table, loadAction == Action.TRUNCATE));
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(loadAction == Action.TRUNCATE ? TableUse.Kind.CHANGES : TableUse.Kind.INSERTS, table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        return load(input).ddl(Table.of(database, schema, table));
    }

    private BulkLoad load(Schema input) {
        BulkLoad load = new BulkLoad(input);
        fields.forEach(each -> load.map(each.column, each.field, each.dateMask == DateMask.DATE));
        return load;
    }
}
