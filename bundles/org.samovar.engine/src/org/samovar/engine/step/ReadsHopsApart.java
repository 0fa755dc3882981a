package org.samovar.engine.step;

/** A step that reads each incoming hop by itself: every step before it counts as an info step. */
public interface ReadsHopsApart extends StepLogic {}
