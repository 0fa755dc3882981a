package org.samovar.ui.editor;

import org.samovar.ide.Document;

/** A new diagram that has no file yet. */
record UntitledInput(Document document) implements FilelessInput {
    @Override
    public String getName() {
        return document.path().getFileName().toString();
    }
}
