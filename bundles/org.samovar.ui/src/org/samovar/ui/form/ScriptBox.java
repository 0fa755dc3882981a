package org.samovar.ui.form;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.LineNumberRulerColumn;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.model.settings.Shown;
import org.samovar.ui.Tint;

/** An editor of several lines, with undo. Scripts and SQL get line numbers and colours. */
public final class ScriptBox {
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final String BLOCK_COMMENT = "|/\\*(?s:.*?)(?:\\*/|\\z)";
    private static final Pattern WORD = Pattern.compile("\\w+|\\S");
    private static final List<Tint> GROUPS = List.of(Tint.QUIET, Tint.GOOD, Tint.ACCENT, Tint.KEYWORD, Tint.WARNING);
    private static final Map<Shown.As, Pattern> SYNTAX = Map.of(
            Shown.As.JAVASCRIPT,
            syntax(
                    "//.*" + BLOCK_COMMENT,
                    QUOTED,
                    "break|case|catch|const|continue|default|delete|do|else|false|finally|for|function|if|in|instanceof|"
                            + "let|new|null|return|switch|this|throw|true|try|typeof|undefined|var|while"),
            Shown.As.JAVA,
            syntax(
                    "//.*" + BLOCK_COMMENT,
                    QUOTED,
                    "abstract|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|extends|false|final|"
                            + "finally|float|for|if|implements|import|instanceof|int|interface|long|new|null|private|protected|"
                            + "public|return|short|static|super|switch|synchronized|this|throw|throws|true|try|void|while"),
            Shown.As.SHELL,
            syntax(
                    "(?<!\\S)#.*",
                    QUOTED,
                    "case|cd|do|done|echo|elif|else|esac|exit|export|fi|for|function|if|in|return|set|then|until|while"),
            Shown.As.SQL,
            syntax(
                    "--.*" + BLOCK_COMMENT,
                    "'[^']*+'",
                    "(?i:all|alter|and|as|asc|between|by|case|create|delete|desc|distinct|drop|else|end|exists|from|full|"
                            + "group|having|in|inner|insert|into|is|join|left|like|limit|not|null|on|or|order|outer|right|select|"
                            + "set|table|then|truncate|union|update|values|when|where|with)"));

    private final SourceViewer viewer;
    private final Pattern syntax;
    private int mistakeAt = -1;

    public ScriptBox(Composite parent, Shown.As language) {
        syntax = SYNTAX.get(language);
        Composite frame = createFrame(parent);
        CompositeRuler ruler = syntax == null ? null : lineNumbers();
        viewer = new SourceViewer(frame, ruler, SWT.V_SCROLL | (syntax == null ? SWT.WRAP : SWT.H_SCROLL));
        viewer.configure(new SourceViewerConfiguration());
        viewer.setDocument(new org.eclipse.jface.text.Document());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(200, syntax == null ? 64 : 120)
                .applyTo(frame);
        text().setAlwaysShowScrollBars(false);
        // The ruler draws no numbers beside a top margin.
        text().setMargins(6, syntax == null ? 4 : 0, 6, 4);
        text().addListener(SWT.KeyDown, this::press);
        if (syntax == null) {
            text().addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
            return;
        }
        text().setFont(JFaceResources.getTextFont());
        viewer.addTextListener(_ -> mark(Optional.empty()));
    }

    static boolean isProgram(Shown.As language) {
        return language == Shown.As.JAVASCRIPT || language == Shown.As.JAVA;
    }

    /** Tints the mistake's line and underlines its place, until the text changes. */
    void mark(Optional<ScriptMistake> mistake) {
        StyledText text = text();
        colour();
        text.setLineBackground(0, text.getLineCount(), null);
        mistakeAt = -1;
        if (mistake.isPresent()) {
            int line = Math.min(mistake.get().line(), text.getLineCount()) - 1;
            String code = text.getLine(line);
            int column = Math.max(0, Math.min(mistake.get().column(), code.length()) - 1);
            mistakeAt = text.getOffsetAtLine(line) + column;
            text.setLineBackground(line, 1, Tint.MISTAKEN.color());
            MatchResult place = WORD.matcher(code)
                    .results()
                    .filter(word -> word.end() > column)
                    .findFirst()
                    .orElse(null);
            if (place != null) {
                StyleRange squiggle = new StyleRange(
                        text.getOffsetAtLine(line) + place.start(),
                        place.group().length(),
                        Tint.BAD.color(),
                        null);
                squiggle.underline = true;
                squiggle.underlineStyle = SWT.UNDERLINE_ERROR;
                text.setStyleRange(squiggle);
            }
        }
    }

    void goToMistake() {
        if (mistakeAt >= 0) {
            text().setSelection(mistakeAt);
            text().setFocus();
        }
    }

    /** GTK draws no border around a viewer that has a ruler. */
    private static Composite createFrame(Composite parent) {
        Composite frame = new Composite(parent, SWT.NONE);
        FillLayout inside = new FillLayout();
        inside.marginWidth = 1;
        inside.marginHeight = 1;
        frame.setLayout(inside);
        frame.addListener(SWT.Paint, event -> {
            event.gc.setForeground(Tint.GRID.color());
            event.gc.drawRectangle(0, 0, frame.getSize().x - 1, frame.getSize().y - 1);
        });
        return frame;
    }

    private static CompositeRuler lineNumbers() {
        LineNumberRulerColumn numbers = new LineNumberRulerColumn();
        numbers.setFont(JFaceResources.getTextFont());
        numbers.setForeground(Tint.QUIET.color());
        numbers.setBackground(Tint.CANVAS.color());
        CompositeRuler ruler = new CompositeRuler(6);
        ruler.addDecorator(0, numbers);
        return ruler;
    }

    private static Pattern syntax(String comment, String quoted, String keywords) {
        return Pattern.compile("(" + comment + ")|(" + quoted + ")|(\\$\\{[^}\\n]*})|\\b(" + keywords
                + ")\\b|\\b(\\d+(?:\\.\\d+)?)\\b");
    }

    public StyledText text() {
        return viewer.getTextWidget();
    }

    public void show(String text) {
        viewer.getDocument().set(text);
        viewer.getUndoManager().reset();
    }

    private void press(Event event) {
        if (event.stateMask == SWT.MOD1 && event.keyCode == 'z') {
            viewer.doOperation(ITextOperationTarget.UNDO);
        } else if (event.stateMask == SWT.MOD1 && event.keyCode == 'y'
                || event.stateMask == (SWT.MOD1 | SWT.SHIFT) && event.keyCode == 'z') {
            viewer.doOperation(ITextOperationTarget.REDO);
        } else if (event.stateMask == SWT.MOD1 && event.keyCode == 'a') {
            text().selectAll();
        }
    }

    private void colour() {
        text().setStyleRanges(syntax.matcher(text().getText())
                .results()
                .map(token -> {
                    int group = IntStream.range(0, GROUPS.size())
                            .filter(each -> token.start(each + 1) >= 0)
                            .findFirst()
                            .orElseThrow();
                    return new StyleRange(
                            token.start(),
                            token.end() - token.start(),
                            GROUPS.get(group).color(),
                            null);
                })
                .toArray(StyleRange[]::new));
    }
}
