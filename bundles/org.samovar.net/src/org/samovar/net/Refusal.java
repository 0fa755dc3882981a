package org.samovar.net;

import java.io.IOException;

/** The server said no, and the session can go on. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1L;

    public Refusal(String message) {
        super(message);
    }
}
