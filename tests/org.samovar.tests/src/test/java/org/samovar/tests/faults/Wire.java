package org.samovar.tests.faults;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Stands between a client and a test's database server, and goes dead after some bytes as a server that is killed does. */
final class Wire implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicLong passed = new AtomicLong();
    private final long mostBytes;

    Wire(int serverPort, long mostBytes) throws IOException {
        this.mostBytes = mostBytes;
        threads.submit(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                threads.submit(() -> pass(client, server));
                threads.submit(() -> pass(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    long passedBytes() {
        return passed.get();
    }

    private Void pass(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        byte[] bytes = new byte[4096];
        for (int count = from.getInputStream().read(bytes);
                count > 0;
                count = from.getInputStream().read(bytes)) {
            if (passed.addAndGet(count) > mostBytes) {
                cut();
            }
            to.getOutputStream().write(bytes, 0, count);
        }
        to.close();
        return null;
    }

    private void cut() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        cut();
        threads.shutdown();
    }
}
