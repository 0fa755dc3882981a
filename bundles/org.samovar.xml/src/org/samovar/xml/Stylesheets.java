package org.samovar.xml;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamResult;
import net.sf.saxon.TransformerFactoryImpl;
import net.sf.saxon.lib.Feature;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.engine.step.document.Document;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Xml;
import org.xml.sax.XMLReader;

/** Runs XSLT 1.0 to 3.0. A stylesheet can open only files in the same kind of place as itself. */
public record Stylesheets(
        @Xml("outputproperties/outputproperty") List<OutputProperty> outputProperties) {
    public record OutputProperty(
            @Help("Such as indent or encoding.") String name,
            @Expand String value) {}

    Transformer compile(Document stylesheet, FileAccess files) throws IOException {
        TransformerFactoryImpl factory = new TransformerFactoryImpl();
        factory.getConfiguration().setConfigurationProperty(Feature.ALLOWED_PROTOCOLS, "file");
        factory.getConfiguration().setBooleanProperty(Feature.ALLOW_EXTERNAL_FUNCTIONS, false);
        List<String> problems = new ArrayList<>();
        factory.getConfiguration()
                .setErrorReporterFactory(_ -> problem -> problems.add(problem.isWarning() ? "" : problem.getMessage()));
        factory.setURIResolver((reference, base) -> {
            try {
                return new SAXSource(
                        Schemas.reader(),
                        Companions.open(
                                reference.isEmpty() ? files.resolve(base) : Companions.find(reference, base, files)));
            } catch (IOException e) {
                throw new TransformerException(SamovarException.describe(e), e);
            }
        });
        try (InputStream in = stylesheet.open()) {
            Transformer transformer =
                    factory.newTransformer(new SAXSource(Schemas.reader(), Companions.source(stylesheet, in)));
            outputProperties.forEach(property -> transformer.setOutputProperty(property.name, property.value));
            return transformer;
        } catch (TransformerException | IllegalArgumentException e) {
            throw new IOException(
                    stylesheet + " is no valid stylesheet: "
                            + problems.stream()
                                    .filter(text -> !text.isEmpty())
                                    .findFirst()
                                    .orElse(e.getMessage()),
                    e);
        }
    }

    void transform(
            Transformer transformer,
            Document document,
            Map<String, String> parameters,
            XMLReader parser,
            StreamResult result)
            throws IOException {
        parameters.forEach(transformer::setParameter);
        try (InputStream in = document.open()) {
            transformer.transform(new SAXSource(parser, Companions.source(document, in)), result);
        } catch (TransformerException e) {
            throw new IOException(document + " cannot be transformed: " + e.getMessage(), e);
        }
    }
}
