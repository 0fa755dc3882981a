package org.samovar.ui.run;

import org.samovar.ide.run.RunSettings;
import org.samovar.ui.Editing;

/**
 * A further button of the preview dialog. A bundle adds one to the extension point {@code org.samovar.ui.previewButtons}
 * as {@code <button label="..." class="..."/>}.
 */
@FunctionalInterface
public interface PreviewButton {

    /**
     * What was previewed.
     *
     * @param editing the editor's document, with its unsaved edits
     * @param rows how many rows the dialog showed
     */
    record Previewed(Editing editing, String step, RunSettings settings, int rows) {}

    /** Called on the UI thread, once the dialog has closed and its run has been told to stop. */
    void press(Previewed previewed);
}
