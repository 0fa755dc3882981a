package org.samovar.net.http;

import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;
import org.samovar.net.RowCalls;

/** A field that the HTTP client or HTTP post step sends under a name. */
public record Argument(
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) @Required
        String field,

        @Xml("parameter") @Expand @Label("Name") String name) {
    /** As in Kettle, a null gives the bare name. */
    Pair of(RowCalls.Values row) {
        return new Pair(name, row.text(field).isEmpty() ? null : row.text(field));
    }
}
