package org.samovar.engine.entry;

/**
 * How a transformation or job names another: by a file name, by a repository folder and a name, or by both.
 *
 * @param prefersName whether the name counts first even without a repository
 */
public record ChildReference(String file, String folder, String name, boolean prefersName) {}
