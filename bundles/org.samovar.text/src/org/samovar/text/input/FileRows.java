package org.samovar.text.input;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.file.Location;
import org.samovar.text.input.parse.Cells;

/** Some rows of a file, and what is wrong with them. A bad value is null. */
final class FileRows {
    private final Location file;
    private final Cells cells;
    private final Batch batch;
    private final NavigableMap<Integer, List<Problem>> problems = new TreeMap<>();
    private long firstLine;

    /** The field is blank if the whole row is at fault. */
    record Problem(String field, String text) {}

    FileRows(Location file, Cells cells, List<String> names, List<ColumnReader> readers) {
        this.file = file;
        this.cells = cells;
        for (Cells.Fault fault : cells.faults()) {
            add(fault.row(), fault.column() == Cells.Fault.WHOLE_ROW ? "" : names.get(fault.column()), fault.problem());
        }
        Column[] columns = new Column[readers.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = readers.get(i).read(cells, i, file, this::add);
        }
        batch = Batch.of(cells.size(), columns);
    }

    private void add(int row, String field, String text) {
        List<Problem> ofRow = problems.computeIfAbsent(row, _ -> new ArrayList<>());
        if (ofRow.stream().noneMatch(known -> known.field().equals(field))) {
            ofRow.add(new Problem(field, text));
        }
    }

    /** Lines are counted in order, after the rows were read on any thread. */
    void startAt(long line) {
        firstLine = line;
    }

    Cells cells() {
        return cells;
    }

    Batch batch() {
        return batch;
    }

    /** By row. */
    NavigableMap<Integer, List<Problem>> problems() {
        return problems;
    }

    long line(int row) {
        return cells.line(row, firstLine);
    }

    String describe(int row, Problem problem) {
        String field = problem.field().isEmpty() ? "" : ", field '" + problem.field() + "'";
        return file + ", line " + line(row) + field + ": " + problem.text();
    }

    /** The failure for a bad row. */
    SamovarException failure(int row) {
        return new SamovarException(describe(row, problems.get(row).get(0)));
    }
}
