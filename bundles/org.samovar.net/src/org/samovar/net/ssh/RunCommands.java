package org.samovar.net.ssh;

import com.jcraft.jsch.ChannelExec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.samovar.core.SetupException;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.net.Network;
import org.samovar.net.RowCalls;

@Step(
        name = "Run SSH commands",
        category = Step.Category.NETWORK,
        summary = "Runs a command on a server, once or for each row, and gives what it printed.")
public record RunCommands(
        @Expand @Shown(Shown.As.SHELL) @AppliesIf("!inField")
        String command,

        @Xml("dynamicCommandField") @Label("Take the command from a field")
        boolean inField,

        @Xml("commandfieldname") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("inField") @Label("Field with the command")
        String commandField,

        @Xml("stdOutFieldName")
        @Expand
        @Refers(Refers.To.NEW_FIELD)
        @Required
        @Initial("stdOut")
        @Label("Field for the output and errors")
        String outputField,

        @Xml("stdErrFieldName")
        @Expand
        @Refers(Refers.To.NEW_FIELD)
        @Initial("stdErr")
        @Label("Field for whether it printed errors")
        String errorField,

        @Xml(".") Server server)
        implements StepLogic {
    private static final long POLL_MILLIS = 5;

    public record Server(
            @Xml("servername") @Expand @Required String host,
            @Default("22") @Lenient int port,

            @Xml("userName") @Expand @Required @Label("User name")
            String user,

            @Shown(Shown.As.SECRET) @AppliesIf("!usesKey") String password,

            @Xml("usePrivateKey") @Initial("Y") @Label("Log in with a private key")
            boolean usesKey,

            @Xml("keyFileName") @Expand @Refers(Refers.To.FILE) @AppliesIf("usesKey")
            String keyFile,

            @Xml("passPhrase") @Shown(Shown.As.SECRET) @AppliesIf("usesKey")
            String passphrase,

            @Xml("timeOut")
            @Initial("0")
            @Lenient
            @Label("Time-out (s)")
            @Help(
                    "A command may take any time, while the server shows signs of life. With 0, the general time-out counts.")
            int timeout,

            @Xml("proxyHost") @Expand @Label("HTTP proxy host")
            String proxyHost,

            @Xml("proxyPort") @Default("80") @Lenient int proxyPort,

            @Xml("proxyUsername") @Expand @Label("Proxy user name")
            String proxyUser,

            @Xml("proxyPassword") @Shown(Shown.As.SECRET) String proxyPassword) {
        private Ssh open(StepRun run) throws IOException {
            Network network = Network.of(run);
            Optional<Ssh.Gateway> proxy = proxyHost.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Ssh.Gateway(false, proxyHost, proxyPort, proxyUser, proxyPassword));
            List<Location> keys = usesKey ? List.of(run.files().resolve(keyFile)) : List.of();
            try {
                return run.own(Ssh.open(
                        new Ssh.Account(host, port, user, usesKey ? "" : password, keys, passphrase, false, proxy),
                        network,
                        (int) Math.min(Integer.MAX_VALUE, timeout * 1000L)));
            } catch (IOException e) {
                throw new SetupException(e.getMessage(), e);
            }
        }
    }

    @Override
    public Plan bind(StepContext step) {
        List<Field> added = new ArrayList<>(List.of(Field.of(outputField, ValueType.STRING)));
        if (!errorField.isEmpty()) {
            added.add(Field.of(errorField, ValueType.BOOLEAN));
        }
        if (inField) {
            step.input().indexOf(commandField);
            return RowCalls.plan(step, List.of(commandField), added, "SSH001", run -> {
                Ssh ssh = server.open(run);
                return row -> execute(ssh, row.text(commandField), run);
            });
        }
        return Plan.pulling(
                Schema.EMPTY.plus(added), (run, out) -> out.rows().add(execute(server.open(run), command, run)));
    }

    private Object[] execute(Ssh ssh, String text, StepRun run) throws IOException {
        if (text.isBlank()) {
            throw new IOException("The command is blank.");
        }
        Printed output = new Printed();
        Printed errors = new Printed();
        int status = ssh.line().call("run the command on " + ssh.server(), () -> {
            ChannelExec channel = (ChannelExec) ssh.session().openChannel("exec");
            try {
                channel.setCommand(text.getBytes(StandardCharsets.UTF_8));
                channel.setOutputStream(output);
                channel.setErrStream(errors);
                channel.connect(Integer.MAX_VALUE);
                // The end of its input, for a command that would wait for it.
                channel.getOutputStream().close();
                return awaitEnd(ssh, channel, List.of(output, errors));
            } finally {
                channel.disconnect();
            }
        });
        if (status != 0) {
            run.log().warn("The command on " + ssh.server() + " exited with " + status + ".");
        }
        Object[] values = {output.text() + errors.text(), !errors.text().isEmpty()};
        return Arrays.copyOf(values, errorField.isEmpty() ? 1 : 2);
    }

    /** Asks the server for signs of life, since the command itself may be silent for hours. */
    private static int awaitEnd(Ssh ssh, ChannelExec channel, List<Printed> streams) throws Exception {
        long asked = System.nanoTime();
        while (!channel.isClosed() && streams.stream().noneMatch(Printed::isFull)) {
            Thread.sleep(POLL_MILLIS);
            if (System.nanoTime() - asked > ssh.line().silenceMillis() * 1_000_000L / 4) {
                ssh.session().sendKeepAliveMsg();
                asked = System.nanoTime();
            }
        }
        if (streams.stream().anyMatch(Printed::isFull)) {
            throw new IOException(
                    "it printed more than " + (RowCalls.MAX_ANSWER_BYTES >> 20) + " MB, the most that a field takes.");
        }
        ssh.requireConnected();
        if (channel.getExitStatus() < 0) {
            throw new IOException("it gave no exit code, as when it is killed.");
        }
        return channel.getExitStatus();
    }

    /** One of a command's streams. */
    private static final class Printed extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (!isFull()) {
                super.write(bytes, from, length);
            }
        }

        boolean isFull() {
            return size() > RowCalls.MAX_ANSWER_BYTES;
        }

        String text() {
            return toString(StandardCharsets.UTF_8).lines().collect(Collectors.joining("\n"));
        }
    }
}
