package org.samovar.net.mail;

import jakarta.activation.DataHandler;
import jakarta.activation.DataSource;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.ContentDisposition;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.ParameterList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLConnection;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Source;
import org.samovar.net.Names;

/** Turns a letter into a message. None of its texts can add a header. */
final class Mime {
    private static final String UTF_8 = "UTF-8";

    private Mime() {}

    static MimeMessage of(Letter letter, Session session) throws MessagingException, IOException {
        MimeMessage message = new MimeMessage(session);
        Letter.Parties parties = letter.parties();
        InternetAddress from = address(Names.oneLine(parties.from(), "The sender's address"), "sender");
        if (!parties.fromName().isEmpty()) {
            from.setPersonal(flat(parties.fromName()), UTF_8);
        }
        message.setFrom(from);
        message.setRecipients(Message.RecipientType.TO, addresses(parties.to(), "recipient"));
        message.setRecipients(Message.RecipientType.CC, addresses(parties.cc(), "Cc recipient"));
        message.setRecipients(Message.RecipientType.BCC, addresses(parties.bcc(), "Bcc recipient"));
        message.setReplyTo(addresses(parties.replyTo(), "reply"));
        if (message.getAllRecipients() == null) {
            throw new SamovarException("The mail has no recipient.");
        }
        if (!letter.subject().isEmpty()) {
            message.setSubject(flat(letter.subject()), UTF_8);
        }
        for (Map.Entry<String, String> header : letter.style().headers().entrySet()) {
            message.setHeader(header.getKey(), header.getValue());
        }
        message.setDataHandler(new Parts(parts(letter)));
        message.saveChanges();
        return message;
    }

    private static MimeMultipart parts(Letter letter) throws MessagingException {
        MimeMultipart parts = new MimeMultipart(
                letter.attachments().isEmpty() && !letter.images().isEmpty() ? "related" : "mixed");
        Charset charset = letter.style().charsetFor(letter.text());
        byte[] text = letter.text().getBytes(charset);
        MimeBodyPart body = new MimeBodyPart();
        body.setDataHandler(new DataHandler(new Content(
                (letter.style().html() ? "text/html" : "text/plain") + "; charset=" + charset.name(),
                () -> new ByteArrayInputStream(text))));
        parts.addBodyPart(body);
        for (Letter.Attachment attachment : letter.attachments()) {
            MimeBodyPart part = file(attachment);
            ParameterList name = new ParameterList();
            name.set("filename", FilenameUtils.getName(flat(attachment.name())), UTF_8);
            part.setHeader("Content-Disposition", new ContentDisposition(Part.ATTACHMENT, name).toString());
            parts.addBodyPart(part);
        }
        for (Map.Entry<String, Location> image : letter.images().entrySet()) {
            MimeBodyPart part = file(Letter.Attachment.of(image.getValue()));
            part.setContentID("<" + Names.oneLine(image.getKey(), "An image's content ID") + ">");
            parts.addBodyPart(part);
        }
        return parts;
    }

    /** In Base64, so that even a text file keeps its line ends. */
    private static MimeBodyPart file(Letter.Attachment file) throws MessagingException {
        String guess = URLConnection.guessContentTypeFromName(file.name());
        String type = guess == null || guess.startsWith("message/") ? "application/octet-stream" : guess;
        MimeBodyPart part = new MimeBodyPart();
        part.setDataHandler(new DataHandler(new Content(type, file.content())));
        part.setHeader("Content-Type", type);
        part.setHeader("Content-Transfer-Encoding", "base64");
        return part;
    }

    private static InternetAddress[] addresses(String list, String role) {
        return Stream.of(Names.oneLine(list.strip(), "The " + role + " address").split("[\\s,;]+"))
                .filter(each -> !each.isEmpty())
                .map(each -> address(each, role))
                .toArray(InternetAddress[]::new);
    }

    private static InternetAddress address(String text, String role) {
        try {
            InternetAddress address = new InternetAddress(text, true);
            // Only the low byte of any other character would be sent, and that may be a line feed.
            if (!StandardCharsets.US_ASCII.newEncoder().canEncode(address.getAddress())) {
                throw new AddressException("It has a character outside ASCII");
            }
            return new InternetAddress(
                    address.getAddress(), address.getPersonal() == null ? null : flat(address.getPersonal()), UTF_8);
        } catch (AddressException | IOException e) {
            throw new SamovarException("The " + role + " address '" + text + "' is not valid: " + e.getMessage() + ".");
        }
    }

    private static String flat(String text) {
        return text.replaceAll("\\p{Cntrl}+", " ");
    }

    private record Content(String type, Source.Work<InputStream> opener) implements DataSource {
        @Override
        public InputStream getInputStream() throws IOException {
            return opener.run();
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            throw new IOException("A part of a mail can only be read.");
        }

        @Override
        public String getContentType() {
            return type;
        }

        @Override
        public String getName() {
            return null;
        }
    }

    /** Writes the parts itself, since the library's search for a handler finds none under OSGi. */
    private static final class Parts extends DataHandler {
        private final MimeMultipart parts;

        Parts(MimeMultipart parts) {
            super(parts, parts.getContentType());
            this.parts = parts;
        }

        @Override
        public void writeTo(OutputStream out) throws IOException {
            try {
                parts.writeTo(out);
            } catch (MessagingException e) {
                throw new IOException(e);
            }
        }
    }
}
