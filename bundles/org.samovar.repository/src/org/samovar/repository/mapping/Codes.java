package org.samovar.repository.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.engine.condition.Condition;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Stored;

/** Where the settings of one type stand in the XML, and the codes that a repository has for them. */
final class Codes {
    private final Map<String, String> rules = new LinkedHashMap<>();
    private final List<Value> values = new ArrayList<>();
    private final List<Items> lists = new ArrayList<>();

    /**
     * One setting.
     *
     * @param path from the step, or from its item of a list; "." for an item that is only text
     * @param codes the current one, then older ones
     * @param parts for a list of records with numbered codes, their settings; the code is then that of the size
     */
    record Value(String path, List<String> codes, Setting setting, List<Value> parts) {
        Value(String path, List<String> codes, Setting setting) {
            this(path, codes, setting, List.of());
        }

        String code() {
            return codes.get(0);
        }

        boolean isConnection() {
            return setting.refersTo(Refers.To.CONNECTION);
        }

        boolean isCondition() {
            return setting.valueType() == Condition.class;
        }

        /** A list of texts with a code for each. */
        boolean isNumbered() {
            return code().contains("#");
        }

        /** The code of such a list's text at a position from 0. */
        static String numbered(String code, int position) {
            return code.replace("#+1", Integer.toString(position + 1)).replace("#", Integer.toString(position));
        }
    }

    /** A list. The size's code is null unless the size is stored. */
    record Items(String path, List<Value> values, String sizeCode) {}

    Codes(Declaration declaration, String connectionCode) {
        Stored stored = declaration.type().getAnnotation(Stored.class);
        for (String rule : stored == null ? new String[0] : stored.value()) {
            rules.put(rule.substring(0, rule.indexOf('=')), rule.substring(rule.indexOf('=') + 1));
        }
        collect(declaration, "", "", values, connectionCode);
    }

    List<Value> values() {
        return values;
    }

    List<Items> lists() {
        return lists;
    }

    /** The code of any tag, declared or not. */
    String of(String path) {
        String tag = path.substring(path.lastIndexOf('/') + 1);
        String wildcard = path.substring(0, path.length() - tag.length()) + "*";
        return rules.getOrDefault(path, rules.getOrDefault(wildcard, "*").replace("*", tag.replace("#", "")));
    }

    private void collect(
            Declaration declaration, String itemPath, String below, List<Value> found, String connectionCode) {
        for (Setting setting : declaration.settings()) {
            String own = setting.paths()[0];
            String path = own.equals(".") ? below : below + own + "/";
            boolean nests = setting.nested() != null && setting.valueType() != Condition.class;
            if (nests && rules.getOrDefault(itemPath + path + "*", "").contains("#")) {
                List<Value> parts = setting.nested().settings().stream()
                        .map(part -> new Value(part.paths()[0], List.of(of(itemPath + path + part.paths()[0])), part))
                        .toList();
                found.add(new Value(below + own, List.of(of(itemPath + below + own)), setting, parts));
            } else if (setting.feature().isMany()
                    && itemPath.isEmpty()
                    && !rules.getOrDefault(below + own, "").contains("#")) {
                Items items = new Items(below + own, new ArrayList<>(), nests ? rules.get(below + own) : null);
                lists.add(items);
                if (nests) {
                    collect(setting.nested(), path, "", items.values, connectionCode);
                } else {
                    items.values.add(new Value(".", List.of(of(below + own).split("\\|")), setting));
                }
            } else if (nests && !setting.feature().isMany()) {
                collect(setting.nested(), itemPath, path, found, connectionCode);
            } else {
                found.add(value(setting, itemPath, below + own, connectionCode));
            }
        }
    }

    private Value value(Setting setting, String itemPath, String path, String connectionCode) {
        String usual = setting.refersTo(Refers.To.CONNECTION)
                ? connectionCode
                : setting.valueType() == Condition.class ? "id_condition" : of(itemPath + path);
        Value value = new Value(
                path, List.of(rules.getOrDefault(itemPath + path, usual).split("\\|")), setting);
        if (setting.feature().isMany() && (!value.isNumbered() || setting.nested() != null)) {
            throw new SamovarException("A repository has no codes for the list " + itemPath + path + ".");
        }
        return value;
    }
}
