package org.samovar.repository.mapping;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Setting;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;

/** Turns a step's or entry's settings into attribute rows. */
final class SettingsWriter {
    private final Attributes rows;
    private final Links links;

    SettingsWriter(Attributes rows, Links links) {
        this.rows = rows;
        this.links = links;
    }

    /** The frame is the tags that are stored elsewhere. Tags that no setting declares are stored as far as they can be. */
    void write(Tag node, Codes codes, Set<String> frame) {
        codes.values().forEach(value -> write(node, value, 0));
        for (Codes.Items list : codes.lists()) {
            List<Tag> items = node.all(list.path());
            if (list.sizeCode() != null) {
                rows.put(list.sizeCode(), 0, Integer.toString(items.size()));
            }
            for (int number = 0; number < items.size(); number++) {
                for (Codes.Value value : list.values()) {
                    write(items.get(number), value, number);
                }
            }
        }
        for (Codes.Items list : codes.lists()) {
            List<Tag> items = node.all(list.path());
            for (int number = 0; number < items.size(); number++) {
                writeUndeclared(
                        items.get(number), list.values(), number, tag -> codes.of(list.path() + "/" + tag), Set.of());
            }
        }
        Set<String> listed = new HashSet<>(frame);
        codes.lists().forEach(list -> listed.add(list.path().split("/")[0].replace("#", "")));
        codes.values().stream()
                .filter(Codes.Value::isNumbered)
                .forEach(list -> listed.add(list.path().replace("#", "")));
        writeUndeclared(node, codes.values(), 0, codes::of, listed);
        writeKept(node);
    }

    /** For a type that is not installed, as it was loaded from a repository. */
    void writeUnknown(Tag node, String connectionCode) {
        node.find("connection").ifPresent(name -> writeConnection(connectionCode, 0, name));
        node.all(SettingsReader.CONDITION).forEach(condition -> writeCondition("id_condition", condition));
        writeKept(node);
    }

    private void writeKept(Tag node) {
        for (Tag kept : node.all(SettingsReader.KEPT + "/attribute")) {
            rows.add(new Rec().from(kept, SettingsReader.KEPT_TAGS));
        }
    }

    private void writeUndeclared(
            Tag element, List<Codes.Value> declared, int number, UnaryOperator<String> code, Set<String> others) {
        for (Tag child : element.children()) {
            boolean known = others.contains(child.name().replaceAll("\\d+$", ""))
                    || others.contains(child.name())
                    || declared.stream()
                            .anyMatch(value -> value.path().split("/")[0].equalsIgnoreCase(child.name()));
            if (!known && child.children().isEmpty() && !child.text().isBlank()) {
                rows.put(code.apply(child.name()), number, child.text());
            }
        }
    }

    private void write(Tag element, Codes.Value value, int number) {
        Setting setting = value.setting();
        if (value.isCondition()) {
            element.all(value.path()).stream()
                    .findFirst()
                    .ifPresent(condition -> writeCondition(value.code(), condition));
        } else if (!value.parts().isEmpty()) {
            List<Tag> items = element.all(value.path());
            rows.put(value.code(), number, Integer.toString(items.size()));
            for (int i = 0; i < items.size(); i++) {
                for (Codes.Value part : value.parts()) {
                    rows.put(
                            Codes.Value.numbered(part.code(), i),
                            number,
                            items.get(i).text(part.path()));
                }
            }
        } else if (value.isNumbered()) {
            List<Tag> items = element.all(value.path());
            IntStream.range(0, items.size())
                    .forEach(i -> rows.put(
                            Codes.Value.numbered(value.code(), i),
                            number,
                            items.get(i).text()));
        } else if (value.isConnection()) {
            writeConnection(value.code(), number, element.text(value.path()));
        } else {
            String parent = value.path().substring(0, Math.max(0, value.path().length() - setting.paths()[0].length()));
            Optional<String> text = value.path().equals(".")
                    ? Optional.of(element.text())
                    : Stream.of(setting.paths())
                            .flatMap(path -> element.find(parent + path).stream())
                            .findFirst();
            if (text.isPresent() || !setting.isOptional()) {
                writeText(value.code(), number, text.orElse(setting.defaultText()), setting);
            }
        }
    }

    /** Defaults are written out, since Kettle's for a missing row are not those for a missing tag. */
    private void writeText(String code, int number, String text, Setting setting) {
        Object meaning = setting.valueType() == String.class ? null : setting.read(text);
        if (meaning instanceof ValueType type) {
            rows.put(code, number, text, type.ordinal());
        } else if (meaning instanceof Boolean || meaning instanceof Enum && text.isBlank()) {
            rows.put(code, number, setting.write(meaning));
        } else if (setting.valueType() != String.class
                && text.isBlank()
                && setting.defaultText().isEmpty()) {
            rows.putBlankNumber(code, number);
        } else {
            rows.put(
                    code, number, setting.valueType() != String.class && text.isBlank() ? setting.defaultText() : text);
        }
    }

    /** The name is kept too, for a connection that only shared.xml or an application defines. */
    private void writeConnection(String code, int number, String name) {
        rows.put(code, number, name, name.isEmpty() ? -1 : links.saveConnection(name));
    }

    private void writeCondition(String code, Tag condition) {
        rows.put(code, 0, "", links.saveCondition(condition, rows));
    }
}
