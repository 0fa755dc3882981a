package org.samovar.model.xml;

import java.util.Collection;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.Transformation;

/** Parts of a transformation or job in the XML that Kettle's Spoon puts on the clipboard. */
final class Fragments {
    private static final String STEPS = "transformation-steps";
    private static final String ENTRIES = "job-jobentries";

    private Fragments() {}

    /** The top element is that of the flow as it now stands. */
    static Element cut(Flow flow, Element top, Collection<? extends EObject> chosen) {
        boolean isJob = flow instanceof Job;
        Element fragment = new Element(isJob ? ENTRIES : STEPS);
        if (flow instanceof Transformation steps) {
            move(steps.getSteps(), chosen, top, "step", fragment.add(new Element("steps")));
            move(steps.getHops(), chosen, top, "order/hop", fragment.add(new Element("order")));
            move(
                    steps.getErrorHandlings(),
                    chosen,
                    top,
                    "step_error_handling/error",
                    fragment.add(new Element("step_error_handling")));
        } else if (flow instanceof Job job) {
            move(job.getEntries(), chosen, top, "entries/entry", fragment);
            move(job.getHops(), chosen, top, "hops/hop", fragment.add(new Element("hops")));
        }
        move(flow.getNotes(), chosen, top, "notepads/notepad", fragment.add(new Element("notepads")));
        Element document = new Element("");
        document.add(fragment).lead = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        document.tail = "\n";
        return document;
    }

    /** A fragment, or a whole file, in the layout of a file. Null if it is not of that kind. */
    static Element asFile(Element top, boolean isJob) {
        if (top.isNamed(isJob ? "job" : "transformation")) {
            return top;
        }
        if (!top.isNamed(isJob ? ENTRIES : STEPS)) {
            return null;
        }
        if (isJob) {
            List<Element> entries = top.children("entry");
            top.add(new Element("entries")).children.addAll(entries);
        } else {
            top.children.addAll(new TagPath("steps/step").items(top));
        }
        return top;
    }

    private static void move(
            List<? extends EObject> all,
            Collection<? extends EObject> chosen,
            Element top,
            String path,
            Element target) {
        List<Element> elements = new TagPath(path).items(top);
        for (int i = 0; i < all.size(); i++) {
            if (chosen.contains(all.get(i))) {
                target.add(elements.get(i)).lead = null;
            }
        }
    }
}
