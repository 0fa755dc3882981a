package org.samovar.net.http;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.samovar.core.file.Location;
import org.samovar.core.file.RemoteFiles;
import org.samovar.core.variable.Secrets;
import org.samovar.net.Address;
import org.samovar.net.Network;

/** Serves http: and https: file names. */
public final class WebFiles implements RemoteFiles {
    private static final Pattern PARAMETER = Pattern.compile("(?<=[?&])([^=&#]*)=([^&#]+)");

    @Override
    public Location locate(String name, Scope scope) throws IOException {
        Address address = Address.parse(name).revealed(scope);

        StringBuilder real = new StringBuilder();
        String query = address.rest().substring(address.path().length());
        String masked =
                PARAMETER.matcher(query).replaceAll(each -> isSecret(each.group(1)) ? "$1=" + Scope.MASK : "$0");
        Matcher parameter = PARAMETER.matcher(query);
        while (parameter.find()) {
            String value = parameter.group(2);
            if (isSecret(parameter.group(1))) {
                value = scope.reveal(address.root() + address.path() + masked + " (" + parameter.group(1) + ")", value);
            }
            parameter.appendReplacement(real, "$1=" + Matcher.quoteReplacement(value));
        }
        return new WebLocation(
                Network.of(scope),
                address.with(address.path() + parameter.appendTail(real)),
                address.root() + address.path() + masked);
    }

    private static boolean isSecret(String parameter) {
        return Secrets.isSecretName(parameter) || parameter.matches("(?i).*(sig|auth).*");
    }
}
