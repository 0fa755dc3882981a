package org.samovar.net.mail;

import jakarta.mail.Authenticator;
import jakarta.mail.MessagingException;
import jakarta.mail.PasswordAuthentication;
import jakarta.mail.Session;
import jakarta.mail.URLName;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.Socket;
import java.util.Properties;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.samovar.net.Line;
import org.samovar.net.Network;

/**
 * A mail server, and the login to it.
 *
 * @param port 0 for the usual one
 */
record Smtp(String host, int port, Security security, boolean logsIn, String user, String password) {
    /** If the server refuses one recipient, none gets the mail. */
    void send(Letter letter, Network network) throws IOException {
        if (host.isBlank()) {
            throw new IOException("No mail server is named.");
        }
        int usedPort = port > 0 ? port : security.is(Security.Kind.SSL) ? 465 : 25;
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        // The mail API finds its implementation through this loader.
        thread.setContextClassLoader(SMTPTransport.class.getClassLoader());
        try (Line line = network.line(0, 0)) {
            line.run("send the mail through " + host + ":" + usedPort, () -> deliver(letter, network, line, usedPort));
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private void deliver(Letter letter, Network network, Line line, int usedPort)
            throws MessagingException, IOException {
        Session session = session(network);
        MimeMessage message = Mime.of(letter, session);
        SMTPTransport transport = new SMTPTransport(session, new URLName("smtp", host, usedPort, null, null, null));
        Socket socket = line.connect(host, usedPort);
        transport.connect(security.is(Security.Kind.SSL) ? encrypted(socket, network) : socket);
        transport.sendMessage(message, message.getAllRecipients());
        try {
            transport.close();
        } catch (MessagingException _) {
            // The server has taken the mail. Calling this a failure would have it sent twice.
            line.close();
        }
    }

    private Session session(Network network) throws IOException {
        Properties properties = new Properties();
        properties.put("mail.smtp.quitwait", "false");
        properties.put("mail.smtp.auth", Boolean.toString(logsIn));
        if (security.is(Security.Kind.TLS)) {
            properties.put("mail.smtp.starttls.enable", "true");
            properties.put("mail.smtp.starttls.required", "true");
            properties.put("mail.smtp.ssl.checkserveridentity", "true");
            properties.put("mail.smtp.ssl.socketFactory", network.tls().getSocketFactory());
        }
        return Session.getInstance(properties, new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
                return new PasswordAuthentication(user, password);
            }
        });
    }

    private Socket encrypted(Socket plain, Network network) throws IOException {
        SSLSocket socket =
                (SSLSocket) network.tls().getSocketFactory().createSocket(plain, host, plain.getPort(), true);
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        socket.startHandshake();
        return socket;
    }

    @Override
    public String toString() {
        return host;
    }
}
