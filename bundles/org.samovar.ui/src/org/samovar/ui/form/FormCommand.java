package org.samovar.ui.form;

/** A button of a form. */
public record FormCommand(String label, Runnable work) {}
