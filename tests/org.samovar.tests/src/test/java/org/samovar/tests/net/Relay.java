package org.samovar.tests.net;

import java.io.Closeable;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** Stands before a server, and passes bytes on until its fault strikes. */
final class Relay implements Closeable {
    private final ServerSocket front = new ServerSocket(0, 50, Servers.LOOPBACK);
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Fault fault;

    Relay(int serverPort, Fault fault) throws IOException {
        this.fault = fault;
        Servers.inBackground(() -> {
            while (true) {
                Socket client = front.accept();
                Socket server = new Socket(Servers.LOOPBACK, serverPort);
                sockets.addAll(List.of(client, server));
                AtomicLong passed = new AtomicLong();
                Servers.inBackground(() -> pass(client, server, passed));
                Servers.inBackground(() -> pass(server, client, passed));
            }
        });
    }

    int port() {
        return front.getLocalPort();
    }

    int connections() {
        return sockets.size() / 2;
    }

    @Override
    public void close() throws IOException {
        front.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private Void pass(Socket from, Socket to, AtomicLong passed) throws IOException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[8192];
            for (int count = from.getInputStream().read(buffer);
                    count >= 0;
                    count = from.getInputStream().read(buffer)) {
                if (passed.addAndGet(count) > Fault.AFTER_BYTES && fault.isSet()) {
                    fault.strike();
                    break;
                }
                to.getOutputStream().write(buffer, 0, count);
            }
        }
        return null;
    }
}
