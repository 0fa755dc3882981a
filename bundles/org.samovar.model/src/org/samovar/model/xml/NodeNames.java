package org.samovar.model.xml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;
import org.samovar.model.Transformation;

/** Finds the node that a hop names: in any letter case, though an exact match wins, and of two alike the later. */
final class NodeNames {
    private final Map<String, Node> exact = new HashMap<>();
    private final Map<String, Node> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    NodeNames(Flow flow) {
        List<? extends Node> nodes = flow instanceof Job job ? job.getEntries() : ((Transformation) flow).getSteps();
        for (Node node : nodes) {
            String key = copyNumber(node) + " " + node.getName();
            exact.put(key, node);
            anyCase.put(key, node);
        }
    }

    static int copyNumber(Node node) {
        return node instanceof JobEntry entry ? entry.getCopyNumber() : 0;
    }

    /** Where a job hop says which copy of an entry it means. */
    static Slot copySlot(Slot link) {
        return new Slot(
                ModelPackage.Literals.JOB_ENTRY__COPY_NUMBER, link.paths.get(0).tag() + "_nr");
    }

    /** The node that a link in this element names, or null. */
    Node find(Slot link, Element element) {
        String name = link.text(element);
        if (name == null || name.isEmpty()) {
            return null;
        }
        String key = copySlot(link).value(element) + " " + name;
        return exact.getOrDefault(key, anyCase.get(key));
    }
}
