package org.samovar.net.transfer;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.input.BoundedInputStream;
import org.samovar.net.Line;
import org.samovar.net.Network;
import org.samovar.net.Refusal;
import org.samovar.net.ssh.Ssh;

/** SFTP, through JSch. */
final class Sftp implements Remote {
    private static final int REQUESTS_IN_FLIGHT = 64;

    private final Ssh ssh;
    private final ChannelSftp channel;
    private String current;

    private Sftp(Ssh ssh) throws Exception {
        this.ssh = ssh;
        channel = (ChannelSftp) ssh.session().openChannel("sftp");
        channel.setBulkRequests(REQUESTS_IN_FLIGHT);
        channel.connect(Integer.MAX_VALUE);
        current = channel.getHome();
    }

    static Server open(Ssh.Account account, Network network, int timeoutMillis) throws IOException {
        Ssh ssh = Ssh.open(account, network, timeoutMillis);
        try {
            return new Server(ssh.line().call("start SFTP on " + ssh.server(), () -> new Sftp(ssh)), network);
        } catch (IOException | RuntimeException e) {
            ssh.close();
            throw e;
        }
    }

    @Override
    public Optional<Details> details(String path) throws IOException {
        return call(
                "look at " + path,
                () -> attributes(path)
                        .map(found -> new Details(
                                found.isDir(), found.getSize(), Integer.toUnsignedLong(found.getMTime()) * 1000)));
    }

    @Override
    public List<Listed> list(String folder) throws IOException {
        return call(
                "list " + absolute(folder),
                () -> channel.ls(literal(folder)).stream()
                        .map(each -> new Listed(
                                each.getFilename(),
                                each.getAttrs().isDir(),
                                each.getAttrs().isLink()))
                        .toList());
    }

    @Override
    public InputStream read(String path) throws IOException {
        String what = "read " + path;
        long size = call(what, () -> channel.stat(literal(path)).getSize());
        InputStream content = call(what, () -> channel.get(literal(path)));
        BoundedInputStream counted =
                BoundedInputStream.builder().setInputStream(content).get();
        // JSch's stream can take the end of the connection for that of the file.
        Line.Action check = () -> {
            if (counted.getCount() < size) {
                throw new IOException("only " + counted.getCount() + " of its " + size + " bytes arrived.");
            }
        };
        return ssh.line().reading(what + " on " + ssh.server(), counted, check, () -> run(what, content::close));
    }

    @Override
    public void store(String path, InputStream content) throws IOException {
        run("write " + path, () -> channel.put(content, literal(path)));
    }

    @Override
    public void rename(String from, String to) throws IOException {
        run("rename " + from + " to " + to, () -> channel.rename(literal(from), literal(to)));
    }

    @Override
    public void copyPermissions(String from, String to) throws IOException {
        run("keep the permissions of " + from, () -> {
            Optional<SftpATTRS> old = attributes(from);
            if (old.isPresent()
                    && old.get().getPermissions() != channel.stat(literal(to)).getPermissions()) {
                channel.chmod(old.get().getPermissions(), literal(to));
            }
        });
    }

    @Override
    public void delete(String path, boolean isFolder) throws IOException {
        run("delete " + path, () -> {
            if (isFolder) {
                channel.rmdir(literal(path));
            } else {
                channel.rm(literal(path));
            }
        });
    }

    @Override
    public void makeFolder(String path) throws IOException {
        run("create the folder " + path, () -> channel.mkdir(absolute(path)));
    }

    @Override
    public void enter(String folder) throws IOException {
        if (details(folder).filter(Details::isFolder).isEmpty()) {
            throw new IOException("There is no folder " + folder + " on " + ssh.server() + ".");
        }
        current = absolute(folder);
    }

    @Override
    public void close() {
        ssh.close();
    }

    private Optional<SftpATTRS> attributes(String path) throws SftpException {
        try {
            return Optional.of(channel.stat(literal(path)));
        } catch (SftpException e) {
            if (e.id == ChannelSftp.SSH_FX_NO_SUCH_FILE) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private String absolute(String path) {
        return path.startsWith("/") ? path : path.equals(".") ? current : Server.join(current, path);
    }

    /** JSch would take * and ? for wildcards. */
    private String literal(String path) {
        return absolute(path).replaceAll("[\\\\*?]", "\\\\$0");
    }

    private void run(String what, Line.Action action) throws IOException {
        call(what, () -> {
            action.run();
            return null;
        });
    }

    private <T> T call(String what, Callable<T> work) throws IOException {
        return ssh.line().call(what + " on " + ssh.server(), () -> {
            try {
                return work.call();
            } catch (SftpException e) {
                ssh.requireConnected();
                // JSch gives a cause to all but the server's own answers.
                throw e.getCause() == null ? new Refusal("the server answered '" + e.getMessage() + "'.") : e;
            }
        });
    }
}
