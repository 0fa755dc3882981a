package org.samovar.script.kettle;

/** A parameter that users' methods only hand on. */
public interface StepMetaInterface {}
