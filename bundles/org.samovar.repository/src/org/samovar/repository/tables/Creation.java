package org.samovar.repository.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Naming;
import org.samovar.engine.sql.Table;

/** Makes a repository in a database, as Kettle would expect to find it. */
public final class Creation {
    /** Kettle quotes these on PostgreSQL, which then keeps their capitals. */
    private static final Set<String> QUOTED_BY_KETTLE = Set.of("NAME", "PASSWORD", "TABLE_NAME", "LOGIN", "OPERATOR");

    private static final List<Index> INDEXES = List.of(
            new Index("IDX_RDAT", "R_DATABASE_ATTRIBUTE", true, "ID_DATABASE CODE"),
            new Index("IDX_RDIR", "R_DIRECTORY", true, "ID_DIRECTORY_PARENT DIRECTORY_NAME"),
            new Index("IDX_JATT", "R_JOB_ATTRIBUTE", true, "ID_JOB CODE NR"),
            new Index("IDX_TATT", "R_TRANS_ATTRIBUTE", true, "ID_TRANSFORMATION CODE NR"),
            new Index("IDX_RSAT", "R_STEP_ATTRIBUTE", true, "ID_STEP CODE NR"),
            new Index("IDX_RJEA", "R_JOBENTRY_ATTRIBUTE", true, "ID_JOBENTRY_ATTRIBUTE CODE NR"),
            new Index("IDX_RSD1", "R_STEP_DATABASE", false, "ID_TRANSFORMATION"),
            new Index("IDX_RSD2", "R_STEP_DATABASE", false, "ID_DATABASE"),
            new Index("IDX_RJD1", "R_JOBENTRY_DATABASE", false, "ID_JOB"),
            new Index("IDX_RJD2", "R_JOBENTRY_DATABASE", false, "ID_DATABASE"),
            // Kettle has none of these, and reads whole tables for each object.
            new Index("IDX_RSAT_TRANS", "R_STEP_ATTRIBUTE", false, "ID_TRANSFORMATION"),
            new Index("IDX_RSTEP_TRANS", "R_STEP", false, "ID_TRANSFORMATION"),
            new Index("IDX_RJEA_JOB", "R_JOBENTRY_ATTRIBUTE", false, "ID_JOB"));

    private record Index(String name, String table, boolean unique, String columns) {}

    private Creation() {}

    /** The version's row is written last, so an attempt that broke off leaves no repository, and can be repeated. */
    public static boolean exists(Database database) {
        Table version = Table.of(database, "", "R_VERSION");
        return version.exists() && database.number("SELECT COUNT(*) FROM " + version) > 0;
    }

    public static void create(Database database, String adminPassword) {
        Table users = Table.of(database, "", "R_USER");
        if (exists(database) || users.exists() && database.number("SELECT COUNT(*) FROM " + users) > 0) {
            throw new SamovarException("The database of '" + database.spec() + "' already holds a repository.");
        }
        Layout.TABLES.keySet().stream()
                .filter(table -> !Table.of(database, "", table).exists())
                .forEach(table -> createTable(database, table));
        database.atomically(() -> {
            Tables tables = new Tables(database, new HashMap<>());
            List.of("Native", "ODBC", "OCI", "Plugin", "JNDI")
                    .forEach(code -> tables.idOfCode("R_DATABASE_CONTYPE", code));
            List.of("Error", "Minimal", "Basic", "Detailed", "Debug", "Rowlevel")
                    .forEach(code -> tables.idOfCode("R_LOGLEVEL", code));
            tables.insert(
                    "R_USER",
                    new Rec()
                            .with("LOGIN", "admin")
                            .with("PASSWORD", Passwords.digits(adminPassword))
                            .with("NAME", "Administrator")
                            .with("ENABLED", true));
            tables.insert(
                    "R_VERSION",
                    new Rec().with("MAJOR_VERSION", 5).with("MINOR_VERSION", 0).with("UPGRADE_DATE", tables.now()));
            tables.flush();
            return tables;
        });
    }

    private static void createTable(Database database, String table) {
        Naming naming = database.naming();
        Ddl ddl = new Ddl(naming);
        boolean keepsCapitals = database.dialect().type().equals("POSTGRESQL");
        List<Field> fields = new ArrayList<>();
        Layout.TABLES
                .get(table)
                .forEach((column, kind) -> fields.add(kind.field(
                        keepsCapitals && QUOTED_BY_KETTLE.contains(column) ? naming.quoted(column) : column)));
        database.execute(ddl.create(
                naming.table("", table), fields, new Ddl.Key(Layout.key(table).orElse(""), false)));
        INDEXES.stream()
                .filter(index -> index.table.equals(table))
                .forEach(index -> database.execute(ddl.index(
                        index.name, naming.table("", table), List.of(index.columns.split(" ")), index.unique)));
    }
}
