package org.samovar.model.xml;

import java.util.List;

/** A tag that the model has no place for. An attribute is a child whose name starts with {@code @}. */
public record UnreadTag(String name, String text, List<UnreadTag> children) {}
