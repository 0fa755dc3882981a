package org.samovar.ide.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.samovar.engine.Debugger;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Hold;
import org.samovar.ide.Ide;

/** Holds a run at the workspace's breakpoints, and knows which of its held branches the user works with. */
public final class Holds implements Debugger {

    private final List<Hold> holds = new ArrayList<>();
    private final Consumer<FlowFile> reached;
    private volatile Runnable watcher = () -> {};

    Holds(Consumer<FlowFile> reached) {
        this.reached = reached;
    }

    /** It is called on the thread of each branch that is held. */
    public void watch(Runnable value) {
        watcher = value;
    }

    @Override
    public boolean hasBreakpoint(FlowFile job, String entry, int copy) {
        return Ide.pathOf(job.location())
                .filter(path -> Breakpoints.in(path).contains(new Breakpoints.Place(entry, copy)))
                .isPresent();
    }

    /** The branch that the user has just stepped stays the current one. */
    @Override
    public void held(Hold hold) {
        reached.accept(hold.job());
        synchronized (this) {
            boolean leads = holds.isEmpty() || !holds.getFirst().isHeld();
            holds.removeIf(other -> !other.isHeld());
            holds.add(leads ? 0 : holds.size(), hold);
        }
        watcher.run();
    }

    /** The current one first. */
    public synchronized List<Hold> all() {
        return holds.stream().filter(Hold::isHeld).toList();
    }

    public Optional<Hold> current() {
        return all().stream().findFirst();
    }

    public synchronized void choose(Hold hold) {
        holds.remove(hold);
        holds.addFirst(hold);
    }
}
