package org.samovar.tests.database;

import static org.samovar.tests.kit.Ktr.tag;

import java.nio.file.Path;
import java.util.List;
import org.samovar.engine.Tuning;

/** The settings of database steps on the connection db. */
public final class Steps {
    private Steps() {}

    /** A key is a column, and perhaps a comparator after a space. Each value's field has its column's name. */
    public static String keyed(String table, List<String> keys, List<String> values, String inLookup, String more) {
        StringBuilder xml =
                new StringBuilder("<connection>db</connection>" + more + "<lookup>" + tag("table", table) + inLookup);
        for (String key : keys) {
            String[] parts = (key.contains(" ") ? key : key + " =").split(" ", 2);
            xml.append(
                    "<key>" + tag("name", parts[0]) + tag("field", parts[0]) + tag("condition", parts[1]) + "</key>");
        }
        values.forEach(value -> xml.append("<value>" + tag("name", value) + "</value>"));
        return xml + "</lookup>";
    }

    public static String output(String table, int commitSize) {
        return "<connection>db</connection>" + tag("table", table) + tag("commit", commitSize)
                + "<use_batch>Y</use_batch>";
    }

    static String input(String sql) {
        return "<connection>db</connection>" + tag("sql", sql);
    }

    static Tuning batches(int rows, Path folder) {
        Tuning usual = Tuning.forThisMachine();
        return new Tuning(rows, 2, usual.memoryBytes(), usual.hopBytes(), folder);
    }
}
