package org.samovar.repository;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** The tree of a database repository's folders. The root has the id 0 and no row. */
final class Folders {
    private static final String TABLE = "R_DIRECTORY";

    private final Tables tables;

    Folders(Tables tables) {
        this.tables = tables;
    }

    List<Rec> below(long id) {
        return tables.where(TABLE, "ID_DIRECTORY_PARENT", id);
    }

    Optional<Long> find(String path) {
        Optional<Long> id = Optional.of(0L);
        for (String name : parts(path)) {
            id = id.flatMap(parent -> child(parent, name)).map(row -> row.number("ID_DIRECTORY"));
        }
        return id;
    }

    long make(String path) {
        long id = 0;
        for (String name : parts(path)) {
            long parent = id;
            id = child(parent, name)
                    .map(row -> row.number("ID_DIRECTORY"))
                    .orElseGet(() -> tables.insert(
                            TABLE, new Rec().with("ID_DIRECTORY_PARENT", parent).with("DIRECTORY_NAME", name)));
        }
        return id;
    }

    void move(long id, Item to) {
        tables.replace(
                TABLE,
                new Rec()
                        .with("ID_DIRECTORY", id)
                        .with("ID_DIRECTORY_PARENT", make(to.folder()))
                        .with("DIRECTORY_NAME", to.name()));
    }

    void delete(long id) {
        tables.delete(TABLE, "ID_DIRECTORY", id);
    }

    /** Names match in any letter case, as in Kettle, but an exact one comes first. */
    static Optional<Rec> named(List<Rec> rows, String column, String name) {
        return rows.stream()
                .filter(row -> row.text(column).equalsIgnoreCase(name))
                .min(Comparator.comparing(row -> !row.text(column).equals(name)));
    }

    private Optional<Rec> child(long parent, String name) {
        return named(below(parent), "DIRECTORY_NAME", name);
    }

    private static List<String> parts(String path) {
        return Stream.of(path.split("/")).filter(part -> !part.isEmpty()).toList();
    }
}
