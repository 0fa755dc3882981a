package org.samovar.ide.form;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.eclipse.emf.ecore.EObject;

/** What a form shows, page by page, without a word on widgets. */
public record Form(List<Page> pages) {
    /** A tab. */
    public record Page(String title, List<Part> parts) {}

    /** Something on a page. */
    public sealed interface Part {}

    /** The title of the parts that follow. */
    public record Heading(String title) implements Part {}

    /** A labelled value. */
    public record Value(EObject object, Property property) implements Part {}

    /** A labelled table. */
    public record Rows(String label, Grid grid, BooleanSupplier applies) implements Part {}

    /** The settings of a {@code Condition}. */
    public record Test(EObject condition) implements Part {}
}
