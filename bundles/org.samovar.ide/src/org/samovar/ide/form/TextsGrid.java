package org.samovar.ide.form;

import java.util.Collections;
import java.util.List;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.settings.Setting;

/** Lists of texts side by side, a column each. A list that is shorter than the others is filled up when it changes. */
record TextsGrid(EObject object, List<SettingProperty> lists) implements Grid {
    @SuppressWarnings("unchecked")
    static EList<String> textsOf(EObject owner, Setting setting) {
        return (EList<String>) owner.eGet(setting.feature());
    }

    @Override
    public List<Property> columns() {
        return List.copyOf(lists);
    }

    @Override
    public int size() {
        return lists.stream().mapToInt(list -> texts(list).size()).max().orElse(0);
    }

    @Override
    public String get(int row, int column) {
        List<String> texts = texts(lists.get(column));
        return lists.get(column).show(row < texts.size() ? texts.get(row) : "");
    }

    @Override
    public void set(int row, int column, String text) {
        if (!text.equals(get(row, column))) {
            filled().get(column).set(row, lists.get(column).store(text));
        }
    }

    @Override
    public void insert(int row) {
        List<EList<String>> all = filled();
        for (int column = 0; column < all.size(); column++) {
            all.get(column).add(row, lists.get(column).store(""));
        }
    }

    @Override
    public void remove(int row) {
        filled().forEach(texts -> texts.remove(row));
    }

    @Override
    public void move(int from, int to) {
        filled().forEach(texts -> texts.move(to, from));
    }

    private List<EList<String>> filled() {
        int size = size();
        for (SettingProperty list : lists) {
            texts(list).addAll(Collections.nCopies(size - texts(list).size(), list.store("")));
        }
        return lists.stream().map(this::texts).toList();
    }

    private EList<String> texts(SettingProperty list) {
        return textsOf(list.owner(object), list.last());
    }
}
