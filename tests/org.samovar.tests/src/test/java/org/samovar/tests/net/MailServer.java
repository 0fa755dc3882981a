package org.samovar.tests.net;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.subethamail.smtp.auth.EasyAuthenticationHandlerFactory;
import org.subethamail.smtp.auth.LoginFailedException;
import org.subethamail.smtp.helper.SimpleMessageListener;
import org.subethamail.smtp.server.SMTPServer;

/** Takes mail for all but addresses that start with "nobody". */
final class MailServer implements Closeable {
    final List<Delivery> inbox = new CopyOnWriteArrayList<>();
    final Relay relay;

    private final SMTPServer server;

    /** Both encrypted kinds want the login. */
    enum Kind {
        PLAIN,
        TLS,
        SSL
    }

    record Delivery(String recipient, byte[] data) {
        MimeMessage message() throws MessagingException {
            return new MimeMessage(null, new ByteArrayInputStream(data));
        }

        MimeMultipart parts() throws MessagingException {
            return new MimeMultipart(message().getDataHandler().getDataSource());
        }
    }

    MailServer(Kind kind, Fault fault) throws Exception {
        SMTPServer.Builder builder = SMTPServer.port(0)
                .bindAddress(Servers.LOOPBACK)
                .hostName("localhost")
                .insertReceivedHeaders(false)
                .simpleMessageListener(new SimpleMessageListener() {
                    @Override
                    public boolean accept(String from, String recipient) {
                        return !recipient.startsWith("nobody");
                    }

                    @Override
                    public void deliver(String from, String recipient, InputStream data) throws IOException {
                        inbox.add(new Delivery(recipient, data.readAllBytes()));
                    }
                });
        if (kind != Kind.PLAIN) {
            builder.requireAuth()
                    .authenticationHandlerFactory(new EasyAuthenticationHandlerFactory((user, password, _) -> {
                        if (!user.equals(Servers.USER) || !password.equals(Servers.PASSWORD)) {
                            throw new LoginFailedException();
                        }
                    }));
        }
        if (kind == Kind.TLS) {
            builder.requireTLS().startTlsSocketFactory(Identity.ofServer(), false);
        } else if (kind == Kind.SSL) {
            builder.serverSocketFactory(Identity.ofServer());
        }
        server = builder.build();
        server.start();
        relay = new Relay(server.getPortAllocated(), fault);
    }

    List<String> recipients() {
        return inbox.stream().map(Delivery::recipient).toList();
    }

    @Override
    public void close() throws IOException {
        relay.close();
        server.stop();
    }
}
