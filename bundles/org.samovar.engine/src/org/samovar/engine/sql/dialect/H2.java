package org.samovar.engine.sql.dialect;

import org.samovar.engine.sql.ConnectionSpec;

/** H2, in a file or in memory if no host is given. */
record H2() implements Dialect {
    @Override
    public String type() {
        return "H2";
    }

    @Override
    public String title() {
        return "H2";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return "org.h2.Driver";
    }

    @Override
    public String driverJar() {
        return "h2.jar";
    }

    @Override
    public String url(ConnectionSpec spec) {
        // Variables such as Internal.Entry.Current.Directory hold addresses.
        String name = spec.database().replaceFirst("^file://", "");
        if (name.startsWith("mem:") || spec.host().isEmpty()) {
            // H2 once took a bare name for a file in the working folder, and now refuses it.
            return "jdbc:h2:" + (name.matches("(?s)[./~\\\\].*|\\w+:.*") ? "" : "./") + name;
        }
        return "jdbc:h2:tcp://" + spec.address() + "/" + name;
    }

    @Override
    public boolean hasDollarQuotes() {
        return true;
    }

    @Override
    public String nextValues(String sequence, int count) {
        return "SELECT NEXT VALUE FOR " + sequence + " FROM SYSTEM_RANGE(1, " + count + ")";
    }

    @Override
    public TypeNames typeNames() {
        return new TypeNames(
                "BOOLEAN",
                "BIGINT",
                "DOUBLE PRECISION",
                "DECFLOAT",
                "VARCHAR",
                1_000_000,
                "VARCHAR",
                "TIMESTAMP",
                "TIMESTAMP(9)",
                "VARBINARY");
    }
}
