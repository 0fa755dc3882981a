package org.samovar.tests.kit;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.concurrent.atomic.AtomicLong;
import org.samovar.engine.Timekeeper;

/** A clock that only sleeping moves. */
public final class FakeClock implements Timekeeper {
    private final AtomicLong millis;

    /** The time is local, such as {@code 2024-01-31T09:00}. */
    public FakeClock(String start) {
        millis = new AtomicLong(LocalDateTime.parse(start)
                .atZone(ZoneId.systemDefault())
                .toInstant()
                .toEpochMilli());
    }

    @Override
    public long millis() {
        return millis.get();
    }

    @Override
    public void sleep(long milliseconds) {
        millis.addAndGet(milliseconds);
    }
}
