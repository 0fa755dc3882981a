package org.samovar.core.file;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.Variables;

/**
 * Serves a scheme of file names, such as sftp. Its bundle lists it in {@code META-INF/samovar/schemes.properties}, as the
 * scheme and the class name. An engine makes one on first use, and its threads share it.
 */
public interface RemoteFiles {
    /** Makes no connection. The location never shows a password, not even in its {@link Location#uri}. */
    Location locate(String address, Scope scope) throws IOException;

    /** Closes the connections that are kept for later use. */
    default void close() {}

    /**
     * One run's view of servers. Addresses travel through fields and variables with {@link #MASK} for their secrets, and
     * the scope knows what that stands for.
     */
    final class Scope {
        public static final String MASK = "***";

        private final Variables variables;
        private final AtomicBoolean cancelled;
        private final Optional<Scope> parent;
        private final Map<String, String> secrets = new ConcurrentHashMap<>();

        Scope(Variables variables, AtomicBoolean cancelled, Optional<Scope> parent) {
            this.variables = variables;
            this.cancelled = cancelled;
            this.parent = parent;
        }

        public Variables variables() {
            return variables;
        }

        /** Throws once the run is cancelled. */
        public void checkRunning() {
            if (cancelled.get()) {
                throw new SamovarException("The run is cancelled.");
            }
        }

        /** Remembers the secret of a place, or recalls it if it is masked. The place may be shown. */
        public String reveal(String place, String secret) throws IOException {
            if (!secret.equals(MASK)) {
                secrets.put(place, secret);
                return secret;
            }
            if (secrets.containsKey(place)) {
                return secrets.get(place);
            }
            if (parent.isPresent()) {
                return parent.get().reveal(place, secret);
            }
            throw new IOException("The address " + place + " has " + MASK
                    + " for a secret that this run has not seen. Write the address in full.");
        }
    }
}
