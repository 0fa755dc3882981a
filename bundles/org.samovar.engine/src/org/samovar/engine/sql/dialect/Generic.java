package org.samovar.engine.sql.dialect;

import org.samovar.engine.sql.ConnectionSpec;

/** Any database, by its driver's class and URL. */
record Generic() implements Dialect {
    @Override
    public String type() {
        return "GENERIC";
    }

    @Override
    public String title() {
        return "Generic";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return spec.attribute("CUSTOM_DRIVER_CLASS");
    }

    @Override
    public String driverJar() {
        return "its jar";
    }

    @Override
    public String url(ConnectionSpec spec) {
        return spec.attribute("CUSTOM_URL").strip();
    }

    @Override
    public String truncation(String table) {
        return "DELETE FROM " + table;
    }

    @Override
    public long unknownKey(boolean generated) {
        return generated ? 1 : 0;
    }
}
