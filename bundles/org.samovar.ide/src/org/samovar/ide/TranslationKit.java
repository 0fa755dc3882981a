package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.samovar.engine.FlowKind;
import org.samovar.engine.step.TypeHeading;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

/** All the English texts of the installed bundles, for a translator to start from. */
public final class TranslationKit {
    private TranslationKit() {}

    /** Writes a file for each bundle, named after it. If one of them exists, none is written. */
    public static void export(Path folder) throws IOException {
        Map<Path, Properties> files = new TreeMap<>();
        texts().forEach((bundle, texts) -> files.put(folder.resolve(bundle + ".properties"), texts));
        for (Path file : files.keySet()) {
            if (Files.exists(file)) {
                throw new IOException(message("file.kitExists", file));
            }
        }
        for (Map.Entry<Path, Properties> file : files.entrySet()) {
            try (Writer out = Files.newBufferedWriter(file.getKey())) {
                file.getValue().store(out, null);
            }
        }
    }

    private static Map<String, Properties> texts() throws IOException {
        Map<String, Properties> texts = new TreeMap<>();
        for (Bundle bundle :
                FrameworkUtil.getBundle(Platform.class).getBundleContext().getBundles()) {
            URL english = bundle.getEntry(Phrase.MESSAGES + ".properties");
            if (english != null) {
                try (Reader in = new InputStreamReader(english.openStream(), StandardCharsets.UTF_8)) {
                    texts.computeIfAbsent(bundle.getSymbolicName(), _ -> new Properties())
                            .load(in);
                }
            }
        }
        for (Phrase phrase : phrases()) {
            Bundle bundle = FrameworkUtil.getBundle(phrase.owner());
            if (bundle != null && !phrase.english().isEmpty()) {
                texts.computeIfAbsent(bundle.getSymbolicName(), _ -> new Properties())
                        .setProperty(phrase.key(), phrase.english());
            }
        }
        return texts;
    }

    private static List<Phrase> phrases() {
        List<Phrase> phrases = new ArrayList<>();
        Set<Declaration> seen = new HashSet<>();
        for (FlowKind kind : FlowKind.values()) {
            for (NodeType type : NodeType.all(kind)) {
                TypeHeading heading = TypeHeading.of(type.declaration());
                phrases.addAll(List.of(heading.name(), heading.summary(), Phrase.of(heading.category())));
                type.reference().forEach(row -> row.holds().ifPresent(phrases::add));
                collect(Ide.DECLARATIONS.declaration(type.declaration()), seen, phrases);
            }
        }
        return phrases;
    }

    private static void collect(Declaration declaration, Set<Declaration> seen, List<Phrase> phrases) {
        if (declaration == null || !seen.add(declaration)) {
            return;
        }
        for (Setting setting : declaration.settings()) {
            if (!setting.isShown(Shown.As.NEVER)) {
                phrases.addAll(List.of(Phrase.label(setting), Phrase.help(setting)));
                setting.choices().stream()
                        .filter(choice -> !Words.isNotation(choice))
                        .map(Phrase::of)
                        .forEach(phrases::add);
                collect(setting.nested(), seen, phrases);
            }
        }
    }
}
