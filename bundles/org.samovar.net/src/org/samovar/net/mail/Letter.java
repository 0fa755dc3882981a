package org.samovar.net.mail;

import java.io.InputStream;
import java.text.SimpleDateFormat;
import java.util.List;
import java.util.Map;
import org.samovar.core.file.Location;
import org.samovar.engine.RunContext;
import org.samovar.engine.step.Source;

/**
 * A mail, with its texts as users gave them.
 *
 * @param images the files that HTML shows, by their content id
 */
record Letter(
        Parties parties,
        String subject,
        String text,
        Style style,
        List<Attachment> attachments,
        Map<String, Location> images) {
    /** Each list has spaces, commas or semicolons between its addresses. */
    record Parties(String from, String fromName, String to, String cc, String bcc, String replyTo) {}

    /** The content can be opened several times. */
    record Attachment(String name, Source.Work<InputStream> content) {
        static Attachment of(Location file) {
            return new Attachment(file.name(), file::read);
        }
    }

    /** The lines of the text that say when it was sent. */
    static String dated(RunContext run) {
        return "Sent: "
                + new SimpleDateFormat("yyyy/MM/dd HH:mm:ss.SSS")
                        .format(run.clock().millis()) + "\n\n";
    }

    /** The lines of the text that say whom to ask; none if both are blank. */
    static String contact(String person, String phone) {
        return person.isEmpty() && phone.isEmpty() ? "" : "Contact: " + person + "\nPhone: " + phone + "\n\n";
    }
}
