package org.samovar.tests.net;

import java.net.InetAddress;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Starts servers outside the tests' group of threads, so that theirs do not count as a run's leaks. */
final class Servers {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    static final String HOST = "127.0.0.1";
    static final String USER = "ann";
    static final String PASSWORD = "w@lrus-9";

    private static final ThreadGroup GROUP =
            new ThreadGroup(Thread.currentThread().getThreadGroup().getParent(), "servers");

    private Servers() {}

    static <T> Future<T> inBackground(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(GROUP, task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    static <T> T start(Callable<T> server) throws Exception {
        return inBackground(server).get(1, TimeUnit.MINUTES);
    }
}
