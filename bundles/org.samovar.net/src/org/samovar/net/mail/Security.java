package org.samovar.net.mail;

import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** Whether the way to a mail server is encrypted. */
public record Security(
        @Xml("use_secure_auth") @Label("Encrypt the connection")
        boolean encrypted,

        @Xml("secureconnectiontype")
        @Lenient
        @AppliesIf("encrypted")
        @Label("Encryption")
        @Help("SSL encrypts from the start, and TLS after STARTTLS.")
        Kind kind) {
    /** When the encryption starts. */
    public enum Kind {
        SSL,
        TLS
    }

    boolean is(Kind wanted) {
        return encrypted && kind == wanted;
    }
}
