package org.samovar.ui.form;

import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** What completion needs of a plain or a styled text. */
record TextBox(Control control) {
    String text() {
        return control instanceof Text plain ? plain.getText() : styled().getText();
    }

    int caret() {
        return control instanceof Text plain ? plain.getSelection().y : styled().getCaretOffset();
    }

    void replace(int from, int to, String text) {
        if (control instanceof Text plain) {
            plain.setSelection(from, to);
            plain.insert(text);
            plain.setSelection(from + text.length());
        } else {
            styled().replaceTextRange(from, to - from, text);
            styled().setCaretOffset(from + text.length());
        }
    }

    /** The caret of a call that takes arguments goes between its parentheses. A bracket that was typed is not doubled. */
    void insert(int from, int to, Suggestion suggestion) {
        String code = suggestion.code();
        int start = code.startsWith("[") && text().startsWith("[", from - 1) ? from - 1 : from;
        replace(start, to, code);
        if (suggestion.isCall() && !suggestion.detail().equals("()")) {
            replace(start + code.length() - 1, start + code.length() - 1, "");
        }
    }

    /** On the display: below the box, or in a styled text below the caret. */
    Point below() {
        if (control instanceof Text) {
            Rectangle bounds = control.getBounds();
            return control.getParent().toDisplay(bounds.x, bounds.y + bounds.height);
        }
        Point caret = styled().getLocationAtOffset(caret());
        return control.toDisplay(caret.x, caret.y + styled().getLineHeight());
    }

    private StyledText styled() {
        return (StyledText) control;
    }
}
