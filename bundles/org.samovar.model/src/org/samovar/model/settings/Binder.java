package org.samovar.model.settings;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SetupException;
import org.samovar.core.variable.Passwords;

/** Turns settings as typed into their record. Each {@code where} tells the user which list item is meant. */
final class Binder {
    private final UnaryOperator<String> expand;
    private final Consumer<String> passwords;

    Binder(UnaryOperator<String> expand) {
        this(expand, _ -> {});
    }

    Binder(UnaryOperator<String> expand, Consumer<String> passwords) {
        this.passwords = passwords;
        this.expand = expand;
    }

    Record record(EObject object, String where) {
        Declaration declaration = Declaration.of(object.eClass());
        List<Setting> settings = declaration.settings();
        Object[] values = new Object[settings.size()];
        for (int i = 0; i < values.length; i++) {
            Setting setting = settings.get(i);
            if (setting.isUnsupported() && !isDefault(object, setting, where)) {
                throw new SetupException(name(setting, where) + " is not supported");
            }
            values[i] = component(setting, object.eGet(setting.feature()), where);
        }
        return declaration.construct(values);
    }

    private Object component(Setting setting, Object held, String where) {
        if (held instanceof List<?> items) {
            List<Object> values = new ArrayList<>();
            String list = " of \"" + setting.label() + "\"" + where;
            for (Object item : items) {
                values.add(value(setting, item, " in item " + (values.size() + 1) + list));
            }
            return List.copyOf(values);
        }
        if (setting.isOptional()) {
            return held == null ? Optional.empty() : Optional.of(value(setting, held, where));
        }
        return value(setting, held, where);
    }

    Object value(Setting setting, Object held, String where) {
        if (setting.nested() != null) {
            return record(held == null ? setting.nested().createBlank() : (EObject) held, where);
        }
        String typed = held == null ? "" : (String) held;
        if (!typed.isEmpty() && setting.isSecret()) {
            String password = Passwords.resolve(typed, expand);
            passwords.accept(password);
            return password;
        }
        String text = expanded(setting, typed);
        String origin = text.equals(typed) ? "" : " (from " + typed + ")";
        if (text.isBlank() && setting.isRequired()) {
            throw new SetupException(name(setting, where) + " is blank" + origin + ", but needs a value");
        }
        if (setting.valueType() == String.class) {
            return text;
        }
        Object value = text.isBlank() ? null : parse(setting, text.strip());
        if (value == null && (text.isBlank() || setting.isLenient() || isNoChoice(setting, text))) {
            value = absent(setting);
        }
        if (value == null) {
            throw new SetupException(
                    name(setting, where) + " is \"" + text + "\"" + origin + ", but must be " + expected(setting));
        }
        if (value instanceof Enum<?> choice && field(choice).isAnnotationPresent(Unsupported.class)) {
            throw new SetupException(name(setting, where) + " is \"" + text + "\", which is not supported");
        }
        return value;
    }

    private String expanded(Setting setting, String text) {
        return setting.isExpanded() ? expand.apply(text) : text;
    }

    private static boolean isNoChoice(Setting setting, String text) {
        return setting.valueType().isEnum() && text.strip().equals("-");
    }

    private Object absent(Setting setting) {
        String text = expanded(setting, setting.defaultText());
        if (!text.isEmpty()) {
            return parse(setting, text);
        }
        if (setting.valueType().isEnum()) {
            return setting.valueType().getEnumConstants()[0];
        }
        return setting.isBoolean() ? Boolean.FALSE : parse(setting, "0");
    }

    private boolean isDefault(EObject object, Setting setting, String where) {
        Object held = object.eGet(setting.feature());
        if (setting.feature().isMany() || setting.isOptional() || held == null) {
            return Settings.values(object, setting).isEmpty();
        }
        if (held instanceof EObject nested) {
            for (Setting inner : setting.nested().settings()) {
                if (!isDefault(nested, inner, where)) {
                    return false;
                }
            }
            return true;
        }
        Object value = value(setting, held, where);
        return value.equals("") || value.equals(value(setting, setting.defaultText(), where));
    }

    /** The value, or null if the text is none of the setting's type. */
    private static Object parse(Setting setting, String text) {
        if (setting.isBoolean()) {
            String[] spelling = setting.booleanSpelling();
            return matches(text, spelling[0]) || !matches(text, spelling) && matches(text, "Y", "YES", "TRUE", "T");
        }
        if (setting.valueType().isEnum()) {
            return choice(setting.valueType().getEnumConstants(), text);
        }
        try {
            return setting.isInt() ? (Object) Integer.valueOf(text) : (Object) Long.valueOf(text);
        } catch (NumberFormatException _) {
            return null;
        }
    }

    static Object choice(Object[] constants, String text) {
        for (Object constant : constants) {
            Spelling spelling = field((Enum<?>) constant).getAnnotation(Spelling.class);
            if (spelling != null && matches(text, spelling.value())) {
                return constant;
            }
        }
        for (Object constant : constants) {
            if (matches(text, ((Enum<?>) constant).name(), constant.toString())) {
                return constant;
            }
        }
        return null;
    }

    private static boolean matches(String text, String... spellings) {
        for (String spelling : spellings) {
            if (spelling.equalsIgnoreCase(text)) {
                return true;
            }
        }
        return false;
    }

    static Field field(Enum<?> constant) {
        try {
            return constant.getDeclaringClass().getField(constant.name());
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String expected(Setting setting) {
        if (!setting.valueType().isEnum()) {
            return setting.isInt() ? "a whole number no larger than " + Integer.MAX_VALUE : "a whole number";
        }
        return "one of: "
                + String.join(
                        ", ", setting.choices().stream().map(setting::write).toList());
    }

    private static String name(Setting setting, String where) {
        return "The setting \"" + setting.label() + "\" (" + setting.paths()[0] + ")" + where;
    }
}
