package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import org.samovar.core.value.ValueType;
import org.samovar.engine.FlowKind;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.Relation;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Setting;
import org.samovar.repository.Item;

/** Names as users read them, in their language. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        if (constant instanceof ValueType) {
            return constant.toString();
        }
        return isNotation(constant)
                ? Setting.spelling(constant)
                : Phrase.of(constant).shown();
    }

    /** Types and operators are the same in every language. */
    static boolean isNotation(Enum<?> constant) {
        return constant instanceof ValueType || constant instanceof Relation || constant instanceof Condition.Junction;
    }

    public static String of(Setting setting) {
        return Phrase.label(setting).shown();
    }

    /** Such as "job /nightly/load". */
    public static String of(Item item) {
        if (item.isFolder()) {
            return message("repository.folder", item.path());
        }
        return item.kind() == FlowKind.JOB
                ? message("repository.job", item.path())
                : message("repository.transformation", item.path());
    }

    /** A text from the message files of a class's bundle. An apostrophe in it quotes nothing. */
    public static String lookUp(Class<?> owner, String key, Object... values) {
        String text = ResourceBundle.getBundle(Phrase.MESSAGES, Locale.getDefault(), owner.getClassLoader())
                .getString(key);
        return values.length == 0 ? text : MessageFormat.format(text.replace("'", "''"), values);
    }
}
