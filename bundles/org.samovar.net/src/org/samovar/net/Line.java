package org.samovar.net;

import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The sockets of one client. While a call is under way they are closed if the server stays silent or the run stops, since
 * Java's sockets have no time-out for writing and take no notice of an interrupt. For one calling thread at a time.
 */
public final class Line implements Closeable {
    private static final long TICK_MILLIS = 50;
    private static final int WRITE_BYTES = 1 << 15;

    private final int connectMillis;
    private final int silenceMillis;
    private final Runnable stopCheck;
    private final Set<Closeable> sockets = ConcurrentHashMap.newKeySet();
    private volatile long lastSign;
    private volatile boolean connecting;
    private volatile boolean countsWrites = true;
    private volatile String brokenOff;
    private Thread caller;
    private boolean watched;

    /** Something that talks to the server. Each library has exceptions of its own. */
    @FunctionalInterface
    public interface Action {
        void run() throws Exception;
    }

    Line(int connectMillis, int silenceMillis, Runnable stopCheck) {
        this.connectMillis = connectMillis;
        this.silenceMillis = silenceMillis;
        this.stopCheck = stopCheck;
    }

    public int silenceMillis() {
        return silenceMillis;
    }

    /** For a protocol in which the server answers all that it is sent, and the client sends signs of life. */
    public void countOnlyAnswers() {
        countsWrites = false;
    }

    /** A failure reads "Cannot WHAT: why". */
    public <T> T call(String what, Callable<T> work) throws IOException {
        begin();
        try {
            return work.call();
        } catch (Exception e) {
            if (ExceptionUtils.getThrowableList(e).stream().anyMatch(Line::isInterrupt)) {
                // The library has used up the interrupt, and tidying up would wait for the server again.
                Thread.currentThread().interrupt();
            }
            stopCheck.run();
            // As a cause, it would take the place of this message where files' failures are worded.
            String message = "Cannot " + what + ": " + (brokenOff != null ? brokenOff : Reasons.of(e, connectMillis));
            IOException failure = e instanceof Refusal ? new Refusal(message) : new IOException(message);
            failure.addSuppressed(e);
            throw failure;
        } finally {
            synchronized (this) {
                caller = null;
            }
        }
    }

    public void run(String what, Action action) throws IOException {
        call(what, () -> {
            action.run();
            return null;
        });
    }

    /** Each read is a call. The first action follows the last byte, to find out whether that was all. */
    public InputStream reading(String what, InputStream in, Action atEnd, Closeable closing) {
        return new InputStream() {
            private boolean ended;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] buffer, int from, int length) throws IOException {
                return ended
                        ? -1
                        : call(what, () -> {
                            int count = in.read(buffer, from, length);
                            if (count < 0) {
                                atEnd.run();
                                ended = true;
                            }
                            return count;
                        });
            }

            @Override
            public void close() throws IOException {
                closing.close();
            }
        };
    }

    /** A socket that is not yet connected. */
    public Socket socket(Proxy proxy) throws IOException {
        return kept(new Watched(proxy));
    }

    public Socket connect(String host, int port) throws IOException {
        // With its name given, an address is never looked up in reverse, which would change the name that TLS checks.
        InetAddress address =
                InetAddress.getByAddress(host, InetAddress.getByName(host).getAddress());
        Socket socket = socket(Proxy.NO_PROXY);
        socket.connect(new InetSocketAddress(address, port));
        return socket;
    }

    /** For a server that calls back, as in active FTP. */
    public ServerSocket listen(int port, int backlog, InetAddress address) throws IOException {
        return kept(new ServerSocket(port, backlog, address) {
            @Override
            public Socket accept() throws IOException {
                Socket socket = socket(Proxy.NO_PROXY);
                implAccept(socket);
                return socket;
            }

            @Override
            public void close() throws IOException {
                sockets.remove(this);
                super.close();
            }
        });
    }

    @Override
    public void close() {
        sockets.forEach(IOUtils::closeQuietly);
    }

    private <T extends Closeable> T kept(T socket) throws IOException {
        sockets.add(socket);
        if (brokenOff != null) {
            socket.close();
            throw new SocketException(brokenOff);
        }
        return socket;
    }

    private synchronized void begin() throws InterruptedIOException {
        stopCheck.run();
        if (Thread.currentThread().isInterrupted()) {
            close();
            throw new InterruptedIOException("The run has stopped.");
        }
        caller = Thread.currentThread();
        brokenOff = null;
        lastSign = System.nanoTime();
        if (!watched) {
            watched = true;
            watchLater();
        }
    }

    private void watchLater() {
        CompletableFuture.delayedExecutor(TICK_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::watch);
    }

    private synchronized void watch() {
        watched = caller != null;
        if (!watched) {
            return;
        }
        if (isStopped()) {
            brokenOff = "the run has stopped.";
        } else if (!connecting && System.nanoTime() - lastSign > silenceMillis * 1_000_000L) {
            brokenOff = "the server was silent for " + silenceMillis + " ms, which is the time-out.";
        }
        if (brokenOff != null) {
            close();
        }
        watchLater();
    }

    private static boolean isInterrupt(Throwable failure) {
        return failure instanceof InterruptedException || failure.getClass() == InterruptedIOException.class;
    }

    private boolean isStopped() {
        try {
            stopCheck.run();
            return caller.isInterrupted();
        } catch (RuntimeException _) {
            return true;
        }
    }

    /** Notes when bytes pass. */
    private final class Watched extends Socket {
        Watched(Proxy proxy) {
            super(proxy);
        }

        @Override
        public void connect(SocketAddress address, int librarysTimeout) throws IOException {
            connecting = true;
            try {
                super.connect(address, connectMillis);
                setTcpNoDelay(true);
            } finally {
                lastSign = System.nanoTime();
                connecting = false;
            }
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return new FilterInputStream(super.getInputStream()) {
                @Override
                public int read() throws IOException {
                    return noted(in.read());
                }

                @Override
                public int read(byte[] buffer, int from, int length) throws IOException {
                    return noted(in.read(buffer, from, length));
                }
            };
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            return new FilterOutputStream(super.getOutputStream()) {
                @Override
                public void write(byte[] bytes, int from, int length) throws IOException {
                    for (int done = 0; done < length; done += WRITE_BYTES) {
                        out.write(bytes, from + done, Math.min(WRITE_BYTES, length - done));
                        if (countsWrites) {
                            lastSign = System.nanoTime();
                        }
                    }
                }
            };
        }

        @Override
        public void close() throws IOException {
            sockets.remove(this);
            super.close();
        }

        private int noted(int read) {
            lastSign = System.nanoTime();
            return read;
        }
    }
}
