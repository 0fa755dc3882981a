package org.samovar.net;

import java.net.ConnectException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Objects;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.samovar.core.SamovarException;

/** Words the failure of a call to a server. */
final class Reasons {
    private Reasons() {}

    static String of(Exception failure, int connectMillis) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        String detail = Objects.requireNonNullElse(
                        root.getMessage(), root.getClass().getSimpleName())
                .strip();
        if (failure instanceof SamovarException) {
            return failure.getMessage();
        }
        if (has(failure, CertificateException.class) || has(failure, SSLPeerUnverifiedException.class)) {
            return "the server's certificate is not accepted (" + detail
                    + "). It must be made out to this host name. To trust its issuer, name a PEM, JKS or PKCS12 file in the variable "
                    + Network.TRUST_STORE + ".";
        }
        if (has(failure, UnknownHostException.class)) {
            return "the host is unknown (" + detail + ").";
        }
        if (has(failure, SocketTimeoutException.class)) {
            return "no connection came about in " + connectMillis + " ms, which is the time-out.";
        }
        if (has(failure, ConnectException.class)) {
            return "the server cannot be reached (" + detail + ").";
        }
        if (has(failure, SocketException.class)) {
            return "the connection was lost (" + detail + ").";
        }
        return detail;
    }

    private static boolean has(Exception failure, Class<? extends Exception> type) {
        return ExceptionUtils.indexOfType(failure, type) >= 0;
    }
}
