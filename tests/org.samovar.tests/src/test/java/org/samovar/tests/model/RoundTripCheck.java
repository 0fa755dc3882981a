package org.samovar.tests.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.core.SamovarException;
import org.samovar.engine.Registry;
import org.samovar.model.ModelPackage;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Declarations;
import org.samovar.model.xml.KettleDocument;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Checks every .ktr and .kjb below the folders given as arguments: it loads and saves to the same bytes, also with CRLF
 * and with comments, and an edit of one setting changes one line. The JDK's parser judges which files are well-formed.
 */
public final class RoundTripCheck {
    private final Declarations declarations =
            DeclarationCache.of(Registry.onClassPath(RoundTripCheck.class.getClassLoader()));
    private int files;
    private int refused;
    private int edits;
    private int failures;

    private RoundTripCheck() {}

    public static void main(String[] folders) throws IOException, ParserConfigurationException {
        RoundTripCheck check = new RoundTripCheck();
        for (String folder : folders) {
            try (Stream<Path> paths = Files.walk(Path.of(folder))) {
                for (Path path :
                        paths.filter(RoundTripCheck::isKettleFile).sorted().toList()) {
                    check.file(path);
                }
            }
        }
        System.out.printf(
                "%d files, %d of them refused as bad XML; %d single edits; %d failures%n",
                check.files, check.refused, check.edits, check.failures);
        System.exit(check.failures == 0 && check.files > 0 ? 0 : 1);
    }

    private static boolean isKettleFile(Path path) {
        return Files.isRegularFile(path)
                && (path.toString().endsWith(".ktr") || path.toString().endsWith(".kjb"));
    }

    private void file(Path path) throws IOException, ParserConfigurationException {
        files++;
        byte[] bytes = Files.readAllBytes(path);
        boolean wellFormed = isWellFormed(bytes);
        try {
            KettleDocument.read(bytes, declarations);
            require(wellFormed, "it loads, though it is not well-formed");
            // Latin-1 keeps each byte, whatever the file's own encoding.
            String text = new String(bytes, ISO_8859_1);
            editEverySetting(unchanged(text, "as it is"));
            editName(unchanged(text.replace("\r\n", "\n").replace("\n", "\r\n"), "with CRLF"));
            editName(unchanged(text.replaceAll("</\\w+>|/>", "$0<!-- a <comment> -->"), "with comments"));
        } catch (SamovarException | IllegalStateException e) {
            if (e instanceof SamovarException && !wellFormed) {
                refused++;
            } else {
                failures++;
                System.out.println(path + ": " + e.getMessage());
            }
        }
    }

    private static boolean isWellFormed(byte[] bytes) throws IOException, ParserConfigurationException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(new ByteArrayInputStream(bytes), new DefaultHandler());
            return true;
        } catch (SAXException _) {
            return false;
        }
    }

    private KettleDocument unchanged(String text, String variant) {
        KettleDocument document = KettleDocument.read(text.getBytes(ISO_8859_1), declarations);
        require(text(document).equals(text), "saving it " + variant + " changes it");
        return document;
    }

    private void editName(KettleDocument document) {
        edit(document, text(document), document.root(), ModelPackage.Literals.FLOW__NAME);
    }

    private void editEverySetting(KettleDocument document) {
        editName(document);
        String before = text(document);
        List<EObject> objects = new ArrayList<>();
        document.root().eAllContents().forEachRemaining(objects::add);
        Set<EAttribute> seen = new HashSet<>();
        for (EObject object : objects) {
            for (EAttribute attribute : object.eClass().getEAllAttributes()) {
                boolean declared = object.eClass().getEPackage() != ModelPackage.eINSTANCE;
                if (declared && object.eIsSet(attribute) && seen.add(attribute)) {
                    edit(document, before, object, attribute);
                }
            }
        }
    }

    private void edit(KettleDocument document, String before, EObject object, EAttribute attribute) {
        Object held = object.eGet(attribute);
        List<Object> old = new ArrayList<>(held instanceof List<?> list ? list : List.of(held));
        List<Object> edited = new ArrayList<>(old);
        edited.set(0, old.get(0) + "<edited>");
        object.eSet(attribute, attribute.isMany() ? edited : edited.get(0));
        String after = text(document);
        String what = "an edit of " + object.eClass().getName() + "." + attribute.getName();
        int lines = changedLines(before, after);
        require(lines >= 1 && lines <= edited.get(0).toString().lines().count(), what + " changes " + lines + " lines");
        require(
                EcoreUtil.equals(
                        document.root(),
                        KettleDocument.read(after.getBytes(ISO_8859_1), declarations)
                                .root()),
                what + " is not read back");
        object.eSet(attribute, attribute.isMany() ? old : held);
        edits++;
    }

    /** The length of the stretch of lines outside which the texts are alike. */
    private static int changedLines(String before, String after) {
        String[] old = before.split("\n", -1);
        String[] now = after.split("\n", -1);
        int head = Arrays.mismatch(old, now);
        int tail = 0;
        while (tail < Math.min(old.length, now.length) - head
                && head >= 0
                && old[old.length - 1 - tail].equals(now[now.length - 1 - tail])) {
            tail++;
        }
        return head < 0 ? 0 : Math.max(old.length, now.length) - head - tail;
    }

    private static String text(KettleDocument document) {
        return new String(document.write(), ISO_8859_1);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalStateException(problem);
        }
    }
}
