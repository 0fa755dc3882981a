package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.convert.Booleans;
import org.samovar.core.variable.Passwords;
import org.samovar.ide.Words;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.MarkedBase64;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

/**
 * A declared setting, or an item of one that is a list.
 *
 * @param path the nested records on the way from the edited object, and then the setting itself
 */
public record SettingProperty(List<Setting> path) implements Property {

    public static SettingProperty of(EClass type, String name) {
        return new SettingProperty(List.of(Declaration.of(type).setting(name)));
    }

    Setting last() {
        return path.getLast();
    }

    /** The object that holds the setting itself. */
    EObject owner(EObject object) {
        EObject owner = object;
        for (Setting nested : path.subList(0, path.size() - 1)) {
            owner = (EObject) owner.eGet(nested.feature());
        }
        return owner;
    }

    @Override
    public Optional<Setting> setting() {
        return Optional.of(last());
    }

    @Override
    public String label() {
        return refersTo(Refers.To.INPUT_FIELD) && last().label().equals("Name")
                ? message("form.field")
                : Words.of(last());
    }

    @Override
    public Kind kind() {
        Class<?> type = last().valueType();
        if (type.isEnum()) {
            return Kind.CHOICE;
        }
        if (type == String.class) {
            return shown().filter(as -> as != Shown.As.DECODED && as != Shown.As.EXPRESSION)
                    .map(as -> as == Shown.As.SECRET ? Kind.SECRET : Kind.LINES)
                    .orElse(Kind.TEXT);
        }
        return last().isBoolean() ? Kind.FLAG : Kind.NUMBER;
    }

    @Override
    public String help() {
        String own = Phrase.help(last()).shown();
        String field = refersTo(Refers.To.INPUT_FIELD)
                ? message("form.inputField.help")
                : refersTo(Refers.To.NEW_FIELD) ? message("form.newField.help") : "";
        return Stream.of(
                        own.isEmpty() ? field : own,
                        last().isExpanded() ? message("form.variables.help") : "",
                        shownAs() == Shown.As.EXPRESSION ? message("form.expression.help") : "",
                        last().isUnsupported() ? message("form.unsupported.help") : "",
                        message("form.tag", last().paths()[0]))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public List<String> choices() {
        return last().choices().stream().map(Words::of).toList();
    }

    @Override
    public boolean applies(EObject object) {
        for (int depth = 1; depth <= path.size(); depth++) {
            SettingProperty part = new SettingProperty(path.subList(0, depth));
            if (!Property.applies(part.owner(object), part.last())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String get(EObject object) {
        return show((String) owner(object).eGet(last().feature()));
    }

    @Override
    public void set(EObject object, String text) {
        if (!text.equals(get(object))) {
            owner(object).eSet(last().feature(), store(text));
        }
    }

    /** The stored text may be null. A number that only says "not set" is shown blank. */
    String show(String stored) {
        String text = stored == null ? "" : stored;
        return switch (kind()) {
            case FLAG -> Boolean.TRUE.equals(last().read(text)) ? "Y" : "N";
            case CHOICE -> last().read(text) instanceof Enum<?> choice ? Words.of(choice) : text;
            case NUMBER -> text.startsWith("-") && text.equals(last().defaultText()) ? "" : text;
            case SECRET -> Property.revealed(text);
            default -> isEncoded() ? MarkedBase64.decode(text) : text;
        };
    }

    /** A choice may be given by its label or its spelling. What is neither is kept, and then shows as a problem. */
    String store(String shown) {
        return switch (kind()) {
            case FLAG -> last().write(Booleans.isTrue(shown));
            case CHOICE ->
                last().choices().stream()
                        .filter(choice -> Words.of(choice).equalsIgnoreCase(shown) || choice == last().read(shown))
                        .findFirst()
                        .map(last()::write)
                        .orElse(shown);
            case NUMBER -> shown.isBlank() ? last().defaultText() : shown.strip();
            case SECRET -> Passwords.obfuscate(shown);
            default -> isEncoded() ? MarkedBase64.encode(shown) : shown;
        };
    }

    private boolean isEncoded() {
        return shown().equals(Optional.of(Shown.As.DECODED));
    }

    private Optional<Shown.As> shown() {
        return last().annotation(Shown.class).map(Shown::value);
    }
}
