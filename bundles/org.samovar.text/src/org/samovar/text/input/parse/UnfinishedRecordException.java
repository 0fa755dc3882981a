package org.samovar.text.input.parse;

import java.io.IOException;

/** The record behind the last block has no end. Whoever counts the lines adds its place. */
public final class UnfinishedRecordException extends IOException {
    private static final long serialVersionUID = 1L;

    UnfinishedRecordException(String message) {
        super(message);
    }
}
