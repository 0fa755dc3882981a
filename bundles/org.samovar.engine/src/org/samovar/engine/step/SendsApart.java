package org.samovar.engine.step;

/** A pulling step whose hops carry different fields. It gives them with {@link Plan#sending} or {@link Source#emitTo}. */
public interface SendsApart extends StepLogic {}
