package org.samovar.tests.net;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.ftpserver.ConnectionConfigFactory;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.DefaultFtpReply;
import org.apache.ftpserver.ftplet.DefaultFtplet;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.FtpRequest;
import org.apache.ftpserver.ftplet.FtpSession;
import org.apache.ftpserver.ftplet.FtpletResult;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.ConcurrentLoginPermission;
import org.apache.ftpserver.usermanager.impl.WritePermission;

/** Serves a folder. Its data passes no relay, so the server itself lets the fault strike: in a transfer, or at the second DELE. */
final class FtpServer implements Closeable {
    /** A command that it refuses. */
    volatile String forbidden = "";

    /** Whether it calls a download complete though the fault has cut it short. */
    volatile boolean overlooksCut;

    /** What it says to LIST in place of the truth. */
    volatile String listing;

    private final org.apache.ftpserver.FtpServer server;
    private final Listener listener;
    private final Path root;
    private final Fault fault;

    FtpServer(Path root, Fault fault) throws FtpException {
        this.root = root;
        this.fault = fault;
        FtpServerFactory factory = new FtpServerFactory();
        ListenerFactory listening = new ListenerFactory();
        listening.setServerAddress(Servers.HOST);
        listening.setPort(0);
        listener = listening.createListener();
        factory.addListener("default", listener);
        ConnectionConfigFactory limits = new ConnectionConfigFactory();
        limits.setLoginFailureDelay(0);
        factory.setConnectionConfig(limits.createConnectionConfig());
        BaseUser user = new BaseUser();
        user.setName(Servers.USER);
        user.setPassword(Servers.PASSWORD);
        user.setHomeDirectory(root.toString());
        user.setAuthorities(List.of(new WritePermission(), new ConcurrentLoginPermission(0, 0)));
        factory.getUserManager().save(user);
        factory.setFtplets(new HashMap<>(Map.of("faults", new Faults())));
        server = factory.createServer();
        server.start();
    }

    int port() {
        return listener.getPort();
    }

    @Override
    public void close() {
        server.stop();
    }

    private final class Faults extends DefaultFtplet {
        private int deletions;

        @Override
        public FtpletResult beforeCommand(FtpSession session, FtpRequest request) throws FtpException, IOException {
            String command = request.getCommand();
            if (command.equals(forbidden)) {
                session.write(new DefaultFtpReply(550, "Not allowed."));
                return FtpletResult.SKIP;
            }
            if (command.equals("LIST") && listing != null) {
                send(session, new ByteArrayInputStream(listing.getBytes(StandardCharsets.UTF_8)));
                return complete(session);
            }
            if (!fault.isSet()
                    || !List.of("RETR", "STOR", "DELE").contains(command)
                    || command.equals("DELE") && deletions++ == 0) {
                return FtpletResult.DEFAULT;
            }
            Path file = Path.of(root
                    + session.getFileSystemView().getFile(request.getArgument()).getAbsolutePath());
            if (command.equals("RETR")) {
                send(session, new ByteArrayInputStream(Files.readAllBytes(file), 0, Fault.AFTER_BYTES));
            } else if (command.equals("STOR")) {
                takeHalf(session, file);
            }
            fault.strike();
            return overlooksCut ? complete(session) : FtpletResult.DISCONNECT;
        }

        private void send(FtpSession session, InputStream content) throws FtpException, IOException {
            session.write(new DefaultFtpReply(150, "Sending."));
            try {
                session.getDataConnection().openConnection().transferToClient(session, content);
            } catch (Exception e) {
                throw new IOException(e);
            }
        }

        private void takeHalf(FtpSession session, Path file) throws FtpException, IOException {
            session.write(new DefaultFtpReply(150, "Taking."));
            ByteArrayOutputStream taken = new ByteArrayOutputStream();
            try (OutputStream half = new ThresholdingOutputStream(
                    Fault.AFTER_BYTES,
                    _ -> {
                        fault.strike();
                        throw new IOException("Cut");
                    },
                    _ -> taken)) {
                session.getDataConnection().openConnection().transferFromClient(session, half);
            } catch (Exception _) {
                Files.write(file, taken.toByteArray());
            }
        }

        private FtpletResult complete(FtpSession session) throws FtpException {
            session.getDataConnection().closeDataConnection();
            session.write(new DefaultFtpReply(226, "Done."));
            return FtpletResult.SKIP;
        }
    }
}
