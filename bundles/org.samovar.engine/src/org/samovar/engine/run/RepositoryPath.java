package org.samovar.engine.run;

import java.util.ArrayDeque;
import java.util.Deque;
import org.samovar.engine.FlowKind;

/** A folder such as {@code /} or {@code /sales/daily}, and a name in it. */
record RepositoryPath(String folder, String name) {
    /** The name may have folders of its own, and either may have {@code ..}, backslashes or an extension. */
    static RepositoryPath of(String folder, String name) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + "/" + name).replace('\\', '/').split("/")) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        String last = parts.isEmpty() ? "" : parts.removeLast();
        for (FlowKind kind : FlowKind.values()) {
            last = last.endsWith(kind.extension())
                    ? last.substring(0, last.length() - kind.extension().length())
                    : last;
        }
        return new RepositoryPath("/" + String.join("/", parts), last);
    }
}
