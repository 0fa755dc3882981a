package org.samovar.net.http;

import java.io.IOException;
import org.samovar.core.OnFirstRowException;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;
import org.samovar.net.RowCalls;

/** Where an HTTP step sends its requests. */
public record Target(
        @Expand @Label("URL") @AppliesIf("!inField") String url,

        @Xml("urlInField") @Label("Take the URL from a field")
        boolean inField,

        @Xml("urlField") @Expand @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("Field with the URL")
        String field) {
    /** Blank if the URL is in no field. */
    String usedField() {
        if ((inField ? field : url).isBlank()) {
            throw new OnFirstRowException(inField ? "No field is chosen for the URL." : "The URL is blank.", null);
        }
        return inField ? field : "";
    }

    Request request(String method, RowCalls.Values row) throws IOException {
        return new Request(method, inField ? row.text(field) : url);
    }
}
