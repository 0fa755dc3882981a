package org.samovar.net.http;

import javax.net.ssl.SSLContext;
import org.samovar.engine.step.Source;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;

/** The login and the proxy of an HTTP step. */
public record Login(
        @Xml("httpLogin")
        @Expand
        @Label("User name")
        @Help("With a proxy, it is given to whichever of the two asks for it.")
        String user,

        @Xml("httpPassword") @Shown(Shown.As.SECRET) String password,
        @Xml("proxyHost") @Expand String proxyHost,
        @Xml("proxyPort") @Default("8080") @Lenient int proxyPort) {
    Web.Access access(Network network, Source.Work<SSLContext> trust, boolean loginFirst) {
        return new Web.Access(trust, user, password, loginFirst, proxyHost.strip(), proxyPort, _ -> false);
    }
}
