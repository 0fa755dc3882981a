package org.samovar.engine.step;

/** A step whose info steps' rows come out in one layout, so that their fields unite by position. */
public interface UnitesStreams extends StepLogic {}
