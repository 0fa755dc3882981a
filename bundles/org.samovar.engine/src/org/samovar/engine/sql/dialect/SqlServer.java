package org.samovar.engine.sql.dialect;

import java.util.Optional;
import org.samovar.engine.sql.ConnectionSpec;

/** Microsoft SQL Server, through Microsoft's driver or jTDS. */
record SqlServer(boolean jtds) implements Dialect {
    @Override
    public String type() {
        return jtds ? "MSSQL" : "MSSQLNATIVE";
    }

    @Override
    public String title() {
        return jtds ? "SQL Server (jTDS)" : "SQL Server";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return jtds ? "net.sourceforge.jtds.jdbc.Driver" : "com.microsoft.sqlserver.jdbc.SQLServerDriver";
    }

    @Override
    public String driverJar() {
        return jtds
                ? "jtds.jar (Maven: net.sourceforge.jtds:jtds)"
                : "mssql-jdbc.jar (Maven: com.microsoft.sqlserver:mssql-jdbc)";
    }

    @Override
    public String usualPort() {
        return "1433";
    }

    @Override
    public String url(ConnectionSpec spec) {
        if (jtds) {
            return "jdbc:jtds:sqlserver://" + spec.address() + "/" + spec.database();
        }
        String instance = spec.options().getOrDefault("instance", "");
        return "jdbc:sqlserver://" + spec.address() + ";databaseName=" + spec.database() + ";integratedSecurity="
                + Boolean.parseBoolean(spec.attribute("MSSQLUseIntegratedSecurity"))
                + (instance.isEmpty() ? "" : ";instanceName=" + instance);
    }

    @Override
    public boolean isAlsoPlain(String name) {
        return name.matches("[\\p{L}\\d_$#]+") && !Character.isDigit(name.charAt(0));
    }

    @Override
    public Optional<String> lock(String table) {
        return Optional.of("SELECT TOP 1 1 FROM " + table + " WITH (TABLOCKX, HOLDLOCK)");
    }

    @Override
    public boolean acceptsValueForGeneratedKey() {
        return false;
    }

    @Override
    public boolean releasesSavepoints() {
        return false;
    }

    /** Some errors, such as a failed conversion, end the whole transaction. A savepoint makes that known. */
    @Override
    public boolean errorAbortsTransaction() {
        return true;
    }

    @Override
    public String keyType(boolean generated) {
        return "BIGINT PRIMARY KEY" + (generated ? " IDENTITY(0, 1)" : "");
    }

    @Override
    public TypeNames typeNames() {
        return new TypeNames(
                "BIT",
                "BIGINT",
                "FLOAT(53)",
                "DECIMAL(38, 10)",
                "NVARCHAR",
                4000,
                "NVARCHAR(MAX)",
                "DATETIME2(3)",
                "DATETIME2",
                "VARBINARY(MAX)");
    }
}
