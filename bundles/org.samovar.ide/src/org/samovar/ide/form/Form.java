package org.samovar.ide.form;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;

/** What a form shows, page by page, without a word on widgets. */
public record Form(List<Page> pages) {
    /** Of a step that starts with several pages of one table each, the first whose table has rows. */
    public int openingPage() {
        for (int page = 0;
                pages.get(page).parts().size() == 1 && pages.get(page).parts().get(0) instanceof Rows rows;
                page++) {
            if (rows.grid().size() > 0) {
                return page;
            }
        }
        return 0;
    }

    /** A tab. */
    public record Page(String title, List<Part> parts) {}

    /** Something on a page. */
    public sealed interface Part permits Heading, Value, Rows, Records, Test, ScriptList {}

    /** The title of the parts that follow. */
    public record Heading(String title) implements Part {}

    /** A labelled value. */
    public record Value(EObject object, Property property) implements Part {}

    /** A labelled table. */
    public record Rows(String label, Grid grid, BooleanSupplier applies) implements Part {}

    /** A list of records, each with a form of its own. */
    public record Records(List<EObject> items, Supplier<EObject> factory) implements Part {}

    /** The settings of a {@code Condition}. */
    public record Test(EObject condition) implements Part {}
}
