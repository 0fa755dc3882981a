package org.samovar.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.samovar.cli.datatest.TestResult;
import org.samovar.cli.text.Quoting;

/** The results of data tests in the XML that CI servers read. A test that was not run is an error, since a skipped one would pass. */
final class JUnitReport {
    private JUnitReport() {}

    static void write(List<TestResult> results, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "data tests");
            xml.writeAttribute("tests", Integer.toString(results.size()));
            xml.writeAttribute("failures", Long.toString(TestCommand.count(results, TestResult.Status.FAILED)));
            xml.writeAttribute("errors", Long.toString(TestCommand.count(results, TestResult.Status.NOT_RUN)));
            xml.writeAttribute("skipped", "0");
            xml.writeAttribute(
                    "time", seconds(results.stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus)));
            for (TestResult result : results) {
                xml.writeCharacters("\n  ");
                write(result, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void write(TestResult result, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute(
                "classname",
                Quoting.visible(
                        result.file().toAbsolutePath().normalize().getParent().getFileName() + ""));
        xml.writeAttribute("name", Quoting.visible(result.name()));
        xml.writeAttribute("file", Quoting.visible(result.file().toString()));
        xml.writeAttribute("time", seconds(result.time()));
        if (result.status() != TestResult.Status.PASSED) {
            List<String> lines = result.report().lines().map(Quoting::visible).toList();
            xml.writeStartElement(result.status() == TestResult.Status.FAILED ? "failure" : "error");
            xml.writeAttribute("message", lines.getFirst());
            xml.writeCharacters(String.join("\n", lines));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
    }
}
