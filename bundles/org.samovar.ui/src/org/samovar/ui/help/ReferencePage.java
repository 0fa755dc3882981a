package org.samovar.ui.help;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.inject.InjectionKeys;
import org.samovar.engine.inject.Key;
import org.samovar.engine.inject.Place;
import org.samovar.engine.step.ReferenceRow;
import org.samovar.ide.Ide;
import org.samovar.ide.NodeType;
import org.samovar.ide.Words;
import org.samovar.model.settings.Phrase;
import org.samovar.model.settings.Setting;
import org.samovar.ui.Tint;

/** The reference of one type of step or entry, as text that can be selected and copied. */
final class ReferencePage {
    private static final int INDENT = 18;
    private static final int GAP = 10;

    private final StyledText text;
    private final Font title;
    private final Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);

    ReferencePage(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        text.setMargins(20, 6, 20, 0);
        text.setLineSpacing(2);
        text.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 100).applyTo(text);
        title = new LocalResourceManager(JFaceResources.getResources(), text)
                .create(FontDescriptor.createFrom(bold).increaseHeight(6));
    }

    void show(NodeType type) {
        text.setText("");
        write(type.name(), Tint.TEXT, title);
        endLine(0, GAP);
        write(type.summary(), Tint.TEXT, null);
        endLine(0, 0);
        write(message("help.type", Words.of(type.category()), String.join(", ", type.ids())), Tint.QUIET, null);
        endLine(0, 0);
        type.reference().forEach(this::addSetting);
        addInjectionKeys(type);
    }

    private void addSetting(ReferenceRow row) {
        write(row.label(Phrase::shown), Tint.TEXT, bold);
        if (!row.tag().endsWith(".")) {
            write("  " + row.tag(), Tint.QUIET, JFaceResources.getTextFont());
        }
        endLine(0, GAP);
        String help = Phrase.help(row.setting()).shown();
        if (!help.isEmpty()) {
            write(help, Tint.TEXT, null);
            endLine(INDENT, 0);
        }
        if (!row.isGroup()) {
            write(value(row), Tint.QUIET, null);
            endLine(INDENT, 0);
        }
    }

    private static String value(ReferenceRow row) {
        Setting setting = row.setting();
        List<String> sentences = new ArrayList<>();
        sentences.add(row.holds()
                        .map(Phrase::shown)
                        .orElseGet(
                                () -> setting.choices().stream().map(Words::of).collect(Collectors.joining(", ")))
                + ".");
        if (row.takesVariables()) {
            sentences.add(message("help.variables"));
        }
        row.ifAbsent()
                .ifPresent(absent -> sentences.add(message(
                        "help.ifAbsent", setting.read(absent) instanceof Enum<?> choice ? Words.of(choice) : absent)));
        return String.join(" ", sentences);
    }

    private void addInjectionKeys(NodeType type) {
        Collection<Key> keys = InjectionKeys.of(Ide.DECLARATIONS.declaration(type.declaration()))
                .named();
        if (!keys.isEmpty()) {
            write(message("help.injectionKeys"), Tint.TEXT, bold);
            endLine(0, 2 * GAP);
        }
        for (Key key : keys) {
            write(key.name() + "   ", Tint.TEXT, null);
            if (key.places().isEmpty()) {
                write(message("help.noEffect"), Tint.QUIET, null);
            } else {
                write(
                        key.places().stream().map(Place::path).collect(Collectors.joining(", ")),
                        Tint.QUIET,
                        JFaceResources.getTextFont());
            }
            endLine(INDENT, 0);
        }
    }

    /** A null font is the usual one. */
    private void write(String words, Tint tint, Font font) {
        StyleRange style = new StyleRange(text.getCharCount(), words.length(), tint.color(), null);
        style.font = font;
        text.append(words);
        text.setStyleRange(style);
    }

    private void endLine(int indent, int above) {
        int line = text.getLineCount() - 1;
        text.append("\n");
        text.setLineIndent(line, 1, indent);
        text.setLineWrapIndent(line, 1, indent);
        text.setLineVerticalIndent(line, above);
    }
}
