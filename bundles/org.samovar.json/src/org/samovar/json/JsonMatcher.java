package org.samovar.json;

import java.io.IOException;
import tools.jackson.core.JsonParser;

/** Finds the rows of one JSON value. */
interface JsonMatcher {
    /** The parser stands at the value's first token, and is left at its last. */
    void match(JsonParser parser, Matches matches) throws IOException;
}
