package org.samovar.ui.form;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.samovar.ide.form.Property;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/**
 * A list under a text box that never takes the focus. It offers whole values as the user types, and variables on
 * Ctrl+Space or after <code>${</code>. In code it offers the names of fields and functions in place of values.
 */
final class Completion {
    private static final Pattern BEGUN_VARIABLE = Pattern.compile("(?:\\$\\{?)?([\\w.]*)\\z");
    /** System properties are variables, but these exist only in Spoon. */
    private static final Pattern OF_THE_WORKBENCH =
            Pattern.compile("applicationXMI|(ds|eclipse|equinox|osgi|swt|org\\.(eclipse|osgi))\\.");

    private static final Pattern BEGUN_NAME = Pattern.compile("[\\p{L}\\p{N}_]*\\z");
    /** A line that ends in a literal text, in a comment, or in the name of a member. */
    private static final Pattern NO_PLACE_FOR_A_NAME =
            Pattern.compile("(?:[^\"'/]++|/(?![/*])|\"[^\"]*+\"|'[^']*+')*+.+|.*\\.\\w*|\\s*\\*.*");

    private static final int VISIBLE_ROWS = 10;

    private final TextBox box;
    private final Property property;
    private final Surroundings around;
    private List<Suggestion> shown = List.of();
    private boolean ofVariables;
    private Supplier<List<Suggestion>> names;
    private boolean asked;
    private int shownFrom;
    private Table list;
    private Runnable onAccept = () -> {};

    /** Make it before adding other key listeners: the keys that it uses do not reach them. */
    Completion(Control control, Property property, Surroundings around) {
        box = new TextBox(control);
        this.property = property;
        this.around = around;
        control.addListener(SWT.KeyDown, this::press);
        control.addListener(SWT.Traverse, this::traverse);
        control.addListener(SWT.FocusOut, _ -> close());
        control.addListener(SWT.Dispose, _ -> close());
        control.addListener(SWT.MouseDown, _ -> closeNames());
        if (control instanceof StyledText styled) {
            styled.addVerifyKeyListener(event -> event.doit &= !takes(event.keyCode));
        }
    }

    void onAccept(Runnable value) {
        onAccept = value;
    }

    /** Makes it complete code. */
    void offer(Supplier<List<Suggestion>> value) {
        names = value;
    }

    /** In code, Enter is the list's only once the user has asked for the list or chosen from it. */
    private boolean takes(int key) {
        return isOpen() && steers(key) && (names == null || list.getSelectionIndex() >= 0 || key == SWT.ARROW_DOWN);
    }

    private boolean isOpen() {
        return list != null;
    }

    private static boolean steers(int key) {
        return key == SWT.ARROW_DOWN || key == SWT.ARROW_UP || key == SWT.CR || key == SWT.KEYPAD_CR;
    }

    private void press(Event event) {
        boolean asks = event.stateMask == SWT.CTRL && event.keyCode == ' ';
        if (asks && names != null && !begunVariable().group().startsWith("${")) {
            close();
            asked = true;
            showNames();
        } else if (names != null
                && !takes(event.keyCode)
                && !asks
                && !edits(event)
                && (event.keyCode & SWT.MODIFIER_MASK) == 0) {
            close();
            return;
        } else if (asks && (values().isEmpty() || box.text().contains("$"))) {
            showVariables();
        } else if (asks || event.keyCode == SWT.ARROW_DOWN && !isOpen() && !values().isEmpty()) {
            showValues("");
        } else if (isOpen() && (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP)) {
            list.setSelection(
                    event.keyCode == SWT.ARROW_DOWN
                            ? (list.getSelectionIndex() + 1) % shown.size()
                            : Math.max(0, list.getSelectionIndex() - 1));
        } else if (isOpen() && steers(event.keyCode)) {
            accept();
        } else {
            if (edits(event)) {
                Ui.later(box.control(), this::follow);
            }
            return;
        }
        consume(event);
    }

    private static boolean edits(Event key) {
        return Ui.isTyping(key) || key.keyCode == SWT.BS || key.keyCode == SWT.DEL;
    }

    private void traverse(Event event) {
        if (!isOpen() || event.detail == SWT.TRAVERSE_ARROW_NEXT || event.detail == SWT.TRAVERSE_ARROW_PREVIOUS) {
            return;
        }
        if (event.detail == SWT.TRAVERSE_ESCAPE) {
            close();
            consume(event);
        } else if (event.detail == SWT.TRAVERSE_RETURN && box.control() instanceof StyledText) {
            consume(event);
        } else if (event.detail == SWT.TRAVERSE_RETURN
                && list.getSelectionIndex() >= 0
                && (ofVariables || names != null || !(box.control().getParent() instanceof Table))) {
            accept();
            event.detail = SWT.TRAVERSE_NONE;
            event.doit = true;
            event.type = SWT.None;
        } else {
            fillIn();
        }
    }

    private static void consume(Event event) {
        event.doit = false;
        event.type = SWT.None;
    }

    /** Narrows the list to what has been typed. */
    void follow() {
        if (isOpen() && ofVariables && !begunVariable().group().isEmpty()
                || box.text().startsWith("${", box.caret() - 2)) {
            showVariables();
        } else if (names != null) {
            showNames();
        } else {
            showValues(box.text());
        }
    }

    private List<Suggestion> values() {
        return property.kind() == Property.Kind.CHOICE
                ? property.choices().stream()
                        .map(choice -> new Suggestion(choice, ""))
                        .toList()
                : around.namesFor(property);
    }

    /** A name may be a new one, so only a choice is selected unasked. */
    void showValues(String typed) {
        ofVariables = false;
        show(Suggestion.matching(values(), typed), property.kind() == Property.Kind.CHOICE && !typed.isEmpty());
    }

    /** Unasked, it offers only what continues two letters or more, and selects nothing. */
    private void showNames() {
        ofVariables = false;
        String typed = begun(BEGUN_NAME).group();
        String before = box.text().substring(0, box.caret());
        boolean fits = typed.length() > 1
                && !NO_PLACE_FOR_A_NAME
                        .matcher(before.substring(before.lastIndexOf('\n') + 1))
                        .matches();
        asked &= !isOpen() || !typed.isEmpty() || shownFrom == box.caret();
        shownFrom = box.caret() - typed.length();
        List<Suggestion> all = asked || fits ? names.get() : List.of();
        List<Suggestion> bracketed =
                all.stream().filter(each -> each.code().startsWith("[")).toList();
        all = before.endsWith("[" + typed) && !bracketed.isEmpty() ? bracketed : all;
        show(
                asked
                        ? Suggestion.matching(all, typed)
                        : all.stream().filter(each -> each.continues(typed)).toList(),
                asked);
    }

    private void closeNames() {
        if (names != null) {
            close();
        }
    }

    private void showVariables() {
        ofVariables = true;
        List<Suggestion> all = around.variables().entrySet().stream()
                .filter(each -> !OF_THE_WORKBENCH.matcher(each.getKey()).lookingAt())
                .sorted(Comparator.comparing((Map.Entry<String, String> each) ->
                                each.getKey().contains("."))
                        .thenComparing(Map.Entry::getKey))
                .map(each -> new Suggestion(
                        each.getKey(),
                        each.getKey().matches("(?i).*(pass|secret|token).*") ? "\u2022\u2022\u2022" : each.getValue()))
                .toList();
        show(Suggestion.matching(all, begunVariable().group(1)), true);
    }

    private MatchResult begunVariable() {
        return begun(BEGUN_VARIABLE);
    }

    private MatchResult begun(Pattern word) {
        return word.matcher(box.text())
                .region(Math.max(0, box.caret() - 200), box.caret())
                .results()
                .findFirst()
                .orElseThrow();
    }

    private void show(List<Suggestion> suggestions, boolean selectFirst) {
        shown = suggestions;
        if (shown.isEmpty()) {
            close();
            return;
        }
        if (list == null) {
            open();
        }
        list.removeAll();
        for (Suggestion suggestion : shown) {
            TableItem item = new TableItem(list, SWT.NONE);
            item.setText(new String[] {
                suggestion.text(), StringUtils.abbreviate(StringUtils.normalizeSpace(suggestion.detail()), 48)
            });
            item.setForeground(1, Tint.QUIET.color());
        }
        Stream.of(list.getColumns()).forEach(TableColumn::pack);
        list.setSelection(selectFirst ? 0 : -1);
        Point at = box.below();
        int width =
                Math.max(200, list.getColumn(0).getWidth() + list.getColumn(1).getWidth() + 24);
        int height = Math.min(shown.size(), VISIBLE_ROWS) * list.getItemHeight() + 6;
        Rectangle screen = box.control().getMonitor().getClientArea();
        int above = at.y - height - Math.min(32, box.control().getSize().y);
        list.getShell()
                .setBounds(
                        Math.min(at.x, screen.x + screen.width - width),
                        at.y + height > screen.y + screen.height ? above : at.y,
                        width,
                        height);
        list.getShell().setVisible(true);
    }

    private void open() {
        Shell popup = new Shell(box.control().getShell(), SWT.ON_TOP | SWT.TOOL | SWT.NO_FOCUS);
        popup.setLayout(new FillLayout());
        list = new Table(
                popup, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_FOCUS | SWT.NO_SCROLL | SWT.V_SCROLL);
        new TableColumn(list, SWT.NONE);
        new TableColumn(list, SWT.NONE);
        list.addListener(SWT.MouseUp, _ -> accept());
    }

    private void accept() {
        boolean whole = !ofVariables && names == null;
        fillIn();
        if (whole) {
            onAccept.run();
        }
    }

    private void fillIn() {
        int chosen = list.getSelectionIndex();
        close();
        if (chosen >= 0 && ofVariables) {
            box.replace(
                    begunVariable().start(),
                    box.caret(),
                    "${" + shown.get(chosen).text() + "}");
        } else if (chosen >= 0 && names != null) {
            box.insert(begun(BEGUN_NAME).start(), box.caret(), shown.get(chosen));
        } else if (chosen >= 0) {
            box.replace(0, box.text().length(), shown.get(chosen).text());
        }
    }

    private void close() {
        if (list != null && !list.isDisposed()) {
            list.getShell().dispose();
        }
        list = null;
        asked = false;
    }
}
