package org.samovar.core.xml;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Samovar's limits hold, rather than the JDK's tighter ones. */
class XmlCheckTest {
    private final XmlCheck check = new XmlCheck();

    @Test
    void acceptsManyEscapedCharacters() {
        assertTrue(check.accepts("<a>" + "&amp;".repeat(200_000) + "</a>"));
    }

    @Test
    void acceptsNestingUpToTheLimit() {
        assertTrue(check.accepts("<a>".repeat(1000) + "</a>".repeat(1000)));
        assertFalse(check.accepts("<a>".repeat(1001) + "</a>".repeat(1001)));
    }
}
