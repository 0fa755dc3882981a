package org.samovar.json;

import org.samovar.engine.step.document.ValueField;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Xml;

/** A field, and where its values are. */
public record PathField(@Xml(".") ValueField value, @Expand String path) {}
