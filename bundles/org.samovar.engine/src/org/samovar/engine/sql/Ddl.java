package org.samovar.engine.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.dialect.Dialect;

/** Writes the statements that create or extend tables. */
public record Ddl(Naming naming) {
    private static final int LENGTH_OF_TEXT = 255;
    private static final int LENGTH_OF_INTEGER = 18;

    /** A table's primary key. */
    public record Key(String column, boolean generated) {
        public static final Key NONE = new Key("", false);
    }

    /** The table's name has been quoted. There is no semicolon at the end. */
    public String create(String table, List<Field> fields, Key key) {
        String columns = fields.stream().map(field -> definition(field, key)).collect(Collectors.joining("\n, "));
        return "CREATE TABLE " + table + "\n(\n  " + columns + "\n)\n";
    }

    /** What a table lacks to take these fields and find rows by those columns. Nothing is ever dropped or altered. */
    public static List<String> toFit(Table table, List<Field> fields, Key key, List<String> indexed) {
        Ddl ddl = new Ddl(table.database().naming());
        Map<String, Field> missing = new LinkedHashMap<>();
        for (Field field : fields) {
            if (table.find(field.name()).isEmpty()) {
                missing.putIfAbsent(field.name().toLowerCase(Locale.ROOT), roomy(field));
            }
        }
        List<String> statements = new ArrayList<>();
        if (table.exists()) {
            missing.values()
                    .forEach(field -> statements.add("ALTER TABLE " + table + " ADD " + ddl.definition(field, key)));
        } else {
            statements.add(
                    ddl.create(table.sql(), List.copyOf(missing.values()), key).strip());
            if (!indexed.isEmpty()) {
                statements.add(ddl.index("idx_" + table.name() + "_lookup", table.sql(), indexed, false));
            }
        }
        return statements;
    }

    public String index(String name, String table, List<String> columns, boolean unique) {
        return "CREATE " + (unique ? "UNIQUE " : "") + "INDEX " + naming.name(name) + " ON " + table + " ("
                + columns.stream().map(naming::name).collect(Collectors.joining(", ")) + ")";
    }

    private String definition(Field field, Key key) {
        Dialect dialect = naming.dialect();
        boolean asText = field.type() == ValueType.BOOLEAN && !naming.spec().isOn("SUPPORTS_BOOLEAN_DATA_TYPE");
        String type = field.name().equalsIgnoreCase(key.column)
                ? dialect.keyType(key.generated)
                : asText ? "CHAR(1)" : dialect.columnType(field);
        return naming.name(field.name()) + " " + type;
    }

    private static Field roomy(Field field) {
        if (field.length() > 0) {
            return field;
        }
        return switch (field.type()) {
            case STRING, NONE -> field.withSize(LENGTH_OF_TEXT, -1);
            case INTEGER -> field.withSize(LENGTH_OF_INTEGER, 0);
            default -> field;
        };
    }
}
