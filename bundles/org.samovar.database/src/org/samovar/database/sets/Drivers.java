package org.samovar.database.sets;

import org.samovar.engine.sql.Database;

/** Tells the drivers apart by name, so that a driver's classes load only where it serves the connection. */
public final class Drivers {
    public static final String MYSQL = "MySQL Connector/J";
    public static final String POSTGRESQL = "PostgreSQL JDBC Driver";

    private Drivers() {}

    public static String of(Database database) {
        return database.call(connection -> connection.getMetaData().getDriverName());
    }
}
