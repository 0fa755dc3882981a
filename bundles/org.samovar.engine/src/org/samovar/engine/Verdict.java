package org.samovar.engine;

import java.util.List;
import org.samovar.core.file.Location;

/** Whether a file can run as it stands, together with all that it calls. Any finding that is an error says it cannot. */
public record Verdict(Location file, List<Inspection.Finding> findings) {
    public boolean canRun() {
        return findings.stream().noneMatch(Inspection.Finding::isError);
    }
}
