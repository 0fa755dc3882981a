package org.samovar.ide.form;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.settings.Declaration;

/** A step's scripts, each with a name, a choice of its role, and code. */
public record ScriptList(String label, List<EObject> items, Declaration item) implements Form.Part {
    public Property name() {
        return property(0);
    }

    public Property role() {
        return property(1);
    }

    public Property code() {
        return property(2);
    }

    private Property property(int position) {
        return new SettingProperty(List.of(item.settings().get(position)));
    }

    private boolean isMain(EObject script) {
        return role().get(script).equals(role().get(item.create()));
    }

    /** The position of the script that takes the rows, or else 0. */
    public int main() {
        return IntStream.range(0, items.size())
                .filter(i -> isMain(items.get(i)))
                .max()
                .orElse(0);
    }

    /** Only the last script of a role runs, so a second main one is not offered. */
    public List<String> rolesToAdd() {
        return role().choices().stream()
                .filter(choice -> items.stream()
                        .noneMatch(
                                script -> isMain(script) && role().get(script).equals(choice)))
                .toList();
    }

    /** It gets a name of its own. Only a main script starts with code. */
    public void add(String chosenRole) {
        EObject script = item.create();
        String stem = name().get(script).replaceFirst("\\d+$", "");
        for (int number = 2; items.stream().map(name()::get).anyMatch(name().get(script)::equals); number++) {
            name().set(script, stem + number);
        }
        role().set(script, chosenRole);
        if (!isMain(script)) {
            code().set(script, "");
        }
        items.add(script);
    }
}
