package org.samovar.engine.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The prepared statements that a connection used last. */
final class KeptStatements {
    private static final int MOST = 40;

    private final Map<String, PreparedStatement> statements = new LinkedHashMap<>(16, 0.75f, true);

    @FunctionalInterface
    interface Preparation {
        PreparedStatement prepare() throws SQLException;
    }

    PreparedStatement get(String key, Preparation preparation) throws SQLException {
        PreparedStatement statement = statements.get(key);
        if (statement == null) {
            statement = preparation.prepare();
            statements.put(key, statement);
            if (statements.size() > MOST) {
                statements.remove(statements.keySet().iterator().next()).close();
            }
        }
        return statement;
    }

    void closeAll() {
        statements.values().forEach(statement -> Database.quietly(statement::close));
    }
}
