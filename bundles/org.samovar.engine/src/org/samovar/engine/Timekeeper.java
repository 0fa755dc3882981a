package org.samovar.engine;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** The clock of schedules, of entries that wait, and of dates that steps and entries take from the system. */
public interface Timekeeper {
    Timekeeper SYSTEM = new Timekeeper() {
        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public void sleep(long milliseconds) throws InterruptedException {
            Thread.sleep(milliseconds);
        }
    };

    /** Since 1970. */
    long millis();

    void sleep(long milliseconds) throws InterruptedException;

    default ZonedDateTime now() {
        return Instant.ofEpochMilli(millis()).atZone(ZoneId.systemDefault());
    }
}
