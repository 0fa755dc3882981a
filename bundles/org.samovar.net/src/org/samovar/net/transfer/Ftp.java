package org.samovar.net.transfer;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ServerSocketFactory;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.net.DefaultSocketFactory;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPClientConfig;
import org.apache.commons.net.ftp.FTPFile;
import org.apache.commons.net.ftp.FTPReply;
import org.samovar.core.SamovarException;
import org.samovar.net.Line;
import org.samovar.net.Names;
import org.samovar.net.Network;
import org.samovar.net.Refusal;

/** FTP, through Commons Net. */
final class Ftp implements Remote {
    private static final int BUFFER_BYTES = 1 << 16;

    private final FTPClient client = new FTPClient();
    private final Line line;
    private final Account account;
    private final String server;

    /** Whom to log in as, where, and how files travel. */
    record Account(
            String host,
            int port,
            String user,
            String password,
            boolean active,
            boolean binary,
            Charset names,
            Proxy proxy) {
        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    private Ftp(Account account, Line line) {
        this.account = account;
        this.line = line;
        server = account.toString();
    }

    static Server open(Account account, Network network, int timeoutMillis) throws IOException {
        Ftp ftp = new Ftp(account, network.line(timeoutMillis, timeoutMillis));
        try {
            ftp.line.run("log in to " + account, ftp::logIn);
        } catch (IOException | RuntimeException e) {
            ftp.close();
            throw e;
        }
        return new Server(ftp, network);
    }

    private void logIn() throws IOException {
        client.setSocketFactory(new DefaultSocketFactory() {
            @Override
            public Socket createSocket() throws IOException {
                return line.socket(account.proxy);
            }
        });
        client.setServerSocketFactory(new CallBacks());
        client.setControlEncoding(account.names.name());
        client.setBufferSize(BUFFER_BYTES);
        client.connect(account.host, account.port);
        require(FTPReply.isPositiveCompletion(client.getReplyCode()));
        require(client.login(
                Names.oneLine(account.user, "The user name"), Names.oneLine(account.password, "The password")));
        if (!account.active) {
            client.enterLocalPassiveMode();
        }
        require(client.setFileType(FTP.BINARY_FILE_TYPE));
    }

    /** By commands that all servers know, since a listing's times have no zone and few servers have MLST. */
    @Override
    public Optional<Details> details(String path) throws IOException {
        return line.call(on("look at " + path), () -> {
            String before = client.printWorkingDirectory();
            if (client.changeWorkingDirectory(sent(path))) {
                require(client.changeWorkingDirectory(before));
                return Optional.of(new Details(true, 0, 0));
            }
            String size = client.getSize(sent(path));
            if (size == null) {
                require(client.getReplyCode() == FTPReply.FILE_UNAVAILABLE);
                return Optional.empty();
            }
            Instant time = client.mdtmInstant(sent(path));
            return Optional.of(
                    new Details(false, Long.parseLong(size.strip()), time == null ? 0 : time.toEpochMilli()));
        });
    }

    /** It enters the folder, since servers take wildcards and spaces in the argument of LIST each in their own way. */
    @Override
    public List<Listed> list(String folder) throws IOException {
        return line.call(on("list " + folder), () -> {
            String before = client.printWorkingDirectory();
            require(client.changeWorkingDirectory(sent(folder)));
            FTPClientConfig parsing = new FTPClientConfig(client.getSystemType());
            parsing.setUnparseableEntries(true);
            client.configure(parsing);
            FTPFile[] files = client.listFiles();
            require(FTPReply.isPositiveCompletion(client.getReplyCode()));
            require(client.changeWorkingDirectory(before));
            List<Listed> listed = new ArrayList<>();
            for (FTPFile file : files) {
                if (!file.isValid()) {
                    throw new IOException("the line '" + file.getRawListing() + "' of its listing is not understood.");
                }
                listed.add(new Listed(file.getName(), file.isDirectory(), file.isSymbolicLink()));
            }
            return listed;
        });
    }

    @Override
    public InputStream read(String path) throws IOException {
        Download download = new Download(path);
        String what = on("read " + path);
        return line.reading(
                what, line.call(what, download::start), download::finish, () -> line.run(what, download::end));
    }

    @Override
    public void store(String path, InputStream content) throws IOException {
        line.run(on("write " + path), () -> {
            String name = sent(path);
            beginTransfer();
            boolean stored;
            try {
                stored = client.storeFile(name, content);
            } catch (IOException e) {
                // The server's next answer would be taken for that to another command.
                line.close();
                throw e;
            }
            endTransfer(stored);
        });
    }

    @Override
    public void rename(String from, String to) throws IOException {
        line.run(on("rename " + from + " to " + to), () -> require(client.rename(sent(from), sent(to))));
    }

    @Override
    public void delete(String path, boolean isFolder) throws IOException {
        line.run(
                on("delete " + path),
                () -> require(isFolder ? client.removeDirectory(sent(path)) : client.deleteFile(sent(path))));
    }

    @Override
    public void makeFolder(String path) throws IOException {
        line.run(on("create the folder " + path), () -> require(client.makeDirectory(sent(path))));
    }

    @Override
    public void enter(String folder) throws IOException {
        line.run(on("enter the folder " + folder), () -> require(client.changeWorkingDirectory(sent(folder))));
    }

    @Override
    public void close() {
        line.close();
    }

    /** Between transfers the mode is binary, since some servers tell no size in any other. */
    private void beginTransfer() throws IOException {
        require(account.binary || client.setFileType(FTP.ASCII_FILE_TYPE));
    }

    private void endTransfer(boolean succeeded) throws IOException {
        Refusal refusal = refusal();
        require(account.binary || client.setFileType(FTP.BINARY_FILE_TYPE));
        if (!succeeded) {
            throw refusal;
        }
    }

    private String on(String what) {
        return what.replaceAll("\\p{Cntrl}", "?") + " on " + server;
    }

    private String sent(String path) {
        if (!account.names.newEncoder().canEncode(path)) {
            throw new SamovarException(
                    "the name has a character that the control encoding " + account.names + " lacks.");
        }
        return Names.oneLine(path, "the name");
    }

    private void require(boolean accepted) throws Refusal {
        if (!accepted) {
            throw refusal();
        }
    }

    private Refusal refusal() {
        return new Refusal("the server answered '" + client.getReplyString().strip() + "'.");
    }

    /** The end of the data says nothing: only the server's answer and the size tell whether that was all. */
    private final class Download {
        private final String path;
        private long size;
        private BoundedInputStream data;
        private boolean ended;

        Download(String path) {
            this.path = path;
        }

        InputStream start() throws IOException {
            size = account.binary ? NumberUtils.toLong(client.getSize(sent(path))) : 0;
            String name = sent(path);
            beginTransfer();
            InputStream in = client.retrieveFileStream(name);
            if (in == null) {
                endTransfer(false);
            }
            data = BoundedInputStream.builder().setInputStream(in).get();
            return data;
        }

        void finish() throws IOException {
            end();
            if (data.getCount() < size) {
                throw new IOException("only " + data.getCount() + " of its " + size + " bytes arrived.");
            }
        }

        void end() throws IOException {
            if (!ended) {
                ended = true;
                data.close();
                endTransfer(client.completePendingCommand());
            }
        }
    }

    private final class CallBacks extends ServerSocketFactory {
        @Override
        public ServerSocket createServerSocket(int port) throws IOException {
            return createServerSocket(port, 1);
        }

        @Override
        public ServerSocket createServerSocket(int port, int backlog) throws IOException {
            return createServerSocket(port, backlog, client.getLocalAddress());
        }

        @Override
        public ServerSocket createServerSocket(int port, int backlog, InetAddress address) throws IOException {
            return line.listen(port, backlog, address);
        }
    }
}
