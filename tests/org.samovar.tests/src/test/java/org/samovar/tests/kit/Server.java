package org.samovar.tests.kit;

import java.util.List;
import java.util.stream.Stream;

/** The databases that tests run on. {@code tests/servers} starts the two that need a server. */
public enum Server {
    H2,
    MYSQL,
    POSTGRESQL;

    static final String USER = "tester";
    static final String PASSWORD = "test-secret";

    /** Without {@code tests/servers}, only H2. */
    public static List<Server> running() {
        return Stream.of(values())
                .filter(server -> server == H2 || server.port() != null)
                .toList();
    }

    public String port() {
        return System.getenv("SAMOVAR_TEST_" + name());
    }

    /** An empty database, in place of the one before. */
    public Scratch fresh() {
        return new Scratch(this);
    }
}
