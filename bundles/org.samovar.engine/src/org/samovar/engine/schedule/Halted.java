package org.samovar.engine.schedule;

/** Unwinds a thread whose part of the run has stopped. The reason has been reported elsewhere. */
final class Halted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Halted() {
        super("The run has stopped", null, false, false);
    }
}
