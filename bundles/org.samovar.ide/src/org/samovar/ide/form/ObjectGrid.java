package org.samovar.ide.form;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** A list of objects, a row each. */
public record ObjectGrid(EList<EObject> rows, List<Property> columns, Supplier<EObject> factory) implements Grid {
    /** The feature's objects are those that the factory makes. */
    @SuppressWarnings("unchecked")
    public static EList<EObject> listOf(EObject owner, EStructuralFeature feature) {
        return (EList<EObject>) owner.eGet(feature);
    }

    @Override
    public int size() {
        return rows.size();
    }

    @Override
    public String get(int row, int column) {
        return columns.get(column).get(rows.get(row));
    }

    @Override
    public void set(int row, int column, String text) {
        columns.get(column).set(rows.get(row), text);
    }

    @Override
    public void insert(int row) {
        rows.add(row, factory.get());
    }

    @Override
    public void remove(int row) {
        rows.remove(row);
    }

    @Override
    public void move(int from, int to) {
        rows.move(to, from);
    }
}
