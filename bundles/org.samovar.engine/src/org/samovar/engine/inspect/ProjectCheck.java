package org.samovar.engine.inspect;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Verdict;

/** Inspects some files and all that they call, and tells which of them can run. */
public final class ProjectCheck {
    private final Map<String, Checked> byAddress = new LinkedHashMap<>();
    private final Set<String> templates = new HashSet<>();
    private final Set<String> setSomewhere = new HashSet<>();

    /** Makes the inspector of a file. */
    @FunctionalInterface
    public interface Inspectors {
        Inspector of(FlowFile file) throws IOException;
    }

    /** The inspector is null if the file could not be read. */
    private record Checked(Location file, Inspector inspector, List<Inspection.Finding> findings) {}

    private ProjectCheck() {}

    public static List<Verdict> of(List<Location> files, Function<Location, FlowFile> loader, Inspectors inspectors) {
        ProjectCheck check = new ProjectCheck();
        Deque<FlowFile> called = new ArrayDeque<>();
        files.forEach(file -> check.inspect(file, () -> loader.apply(file), inspectors, called));
        while (!called.isEmpty()) {
            FlowFile child = called.remove();
            check.inspect(child.location(), () -> child, inspectors, called);
        }
        check.byAddress.values().forEach(check::judge);
        check.blameCallers();
        return check.byAddress.values().stream()
                .map(checked -> new Verdict(checked.file, List.copyOf(checked.findings)))
                .toList();
    }

    private void inspect(Location place, Supplier<FlowFile> source, Inspectors inspectors, Deque<FlowFile> called) {
        if (byAddress.containsKey(place.uri())) {
            return;
        }
        try {
            FlowFile file = source.get();
            Inspector inspector = inspectors.of(file);
            inspector.follow(new QueryFields(), Set.of());
            byAddress.put(place.uri(), new Checked(place, inspector, new ArrayList<>()));
            setSomewhere.addAll(inspector.uses().set());
            for (Inspector.Call call : inspector.calls()) {
                file.parameters().forEach(parameter -> setSomewhere.add(parameter.name()));
                called.add(call.child());
                if (call.fillsIn()) {
                    templates.add(call.child().location().uri());
                }
            }
        } catch (IOException | SamovarException e) {
            Inspection.Finding unread = new Inspection.Finding("", true, SamovarException.describe(e));
            byAddress.put(place.uri(), new Checked(place, null, new ArrayList<>(List.of(unread))));
        }
    }

    /** A template is incomplete by design, so only its unknown steps count. */
    private void judge(Checked checked) {
        if (checked.inspector == null) {
            return;
        }
        if (templates.contains(checked.file.uri())) {
            checked.findings.addAll(checked.inspector.unknownTypes());
            return;
        }
        checked.findings.addAll(checked.inspector.findings());
        for (VariableUses.Use use : checked.inspector.uses().unsetApartFrom(setSomewhere)) {
            checked.findings.add(new Inspection.Finding(
                    use.node(),
                    use.vital(),
                    "The variable " + use.name() + " is set neither in kettle.properties nor by a checked file."));
        }
    }

    private void blameCallers() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Checked caller : byAddress.values()) {
                for (Inspector.Call call : canRun(caller) ? caller.inspector.calls() : List.<Inspector.Call>of()) {
                    if (call.runs()
                            && !canRun(byAddress.get(call.child().location().uri()))) {
                        caller.findings.add(new Inspection.Finding(
                                call.node(), true, "It calls " + call.child().location() + ", which cannot run."));
                        changed = true;
                    }
                }
            }
        }
    }

    private static boolean canRun(Checked checked) {
        return new Verdict(checked.file, checked.findings).canRun();
    }
}
