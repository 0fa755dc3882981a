package org.samovar.review;

import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.IViewerCreator;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Composite;

/** Gives Eclipse's compare editor its content for transformations and jobs. */
public final class CompareViewerCreator implements IViewerCreator {
    @Override
    public Viewer createViewer(Composite parent, CompareConfiguration configuration) {
        return new CompareViewer(parent, configuration);
    }
}
