package org.samovar.net.http;

import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;

/** How long an HTTP step waits. */
public record Timeouts(
        @Xml("connectionTimeout")
        @Initial("10000")
        @Lenient
        @Label("For a connection (ms)")
        @Help("With 0 or less, the general time-out counts.")
        int connect,

        @Xml("socketTimeout")
        @Initial("10000")
        @Lenient
        @Label("For a silent server (ms)")
        @Help("With 0 or less, the general time-out counts.")
        int silence) {
    Web client(StepRun run, Login login) {
        Network network = Network.of(run);
        return run.own(new Web(network.line(connect, silence), login.access(network, network::tls, false)));
    }
}
