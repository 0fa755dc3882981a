package org.samovar.engine;

import org.samovar.core.file.Location;
import org.samovar.model.Transformation;

/** A transformation and the place it was read from, which its {@code Internal.*} variables name. */
public record TransformationFile(Transformation model, Location location) {}
