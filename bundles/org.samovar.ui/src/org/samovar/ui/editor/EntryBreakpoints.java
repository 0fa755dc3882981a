package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.ide.run.Breakpoints;
import org.samovar.ide.run.Breakpoints.Place;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.Status;

/** The entries of an open job that have a breakpoint. They keep it when renamed, and the workspace learns the name on saving. */
final class EntryBreakpoints {

    private final Editing editing;
    private final Set<JobEntry> marked = new HashSet<>();
    private Flow known;

    EntryBreakpoints(Editing editing) {
        this.editing = editing;
    }

    Status addTo(Status status, Node node) {
        return marked().contains(node)
                ? status.with(new Status.Mark("breakpoint", "", message("debug.hasBreakpoint")))
                : status;
    }

    /** It counts at once, also for a run that is under way. */
    void toggle(JobEntry entry) {
        Set<Place> places = Breakpoints.in(editing.document().path());
        if (marked().add(entry)) {
            places.add(Place.of(entry));
        } else {
            marked.remove(entry);
            places.remove(Place.of(entry));
        }
        store(places);
    }

    void saved() {
        store(entries().filter(marked()::contains).map(Place::of).collect(Collectors.toSet()));
    }

    private void store(Set<Place> places) {
        if (!editing.document().isUntitled()) {
            Ui.attempt(
                    message("debug.toggleBreakpoint"),
                    () -> Breakpoints.store(editing.document().path(), places));
        }
    }

    /** A file that is loaded again has other objects for its entries. */
    private Set<JobEntry> marked() {
        if (known != editing.flow()) {
            known = editing.flow();
            Set<Place> places = Breakpoints.in(editing.document().path());
            marked.clear();
            entries().filter(entry -> places.contains(Place.of(entry))).forEach(marked::add);
        }
        return marked;
    }

    private Stream<JobEntry> entries() {
        return editing.flow() instanceof Job job ? job.getEntries().stream() : Stream.empty();
    }
}
