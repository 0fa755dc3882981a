package org.samovar.files;

import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;

/** A line of an entry's list that has only a name. */
public record Named(@Expand @Refers(Refers.To.FILE) String name) {}
