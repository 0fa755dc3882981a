package org.samovar.excel.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;
import org.samovar.core.file.Location;
import org.samovar.core.file.ZipEntries;
import org.samovar.core.xml.XmlStreams;
import org.samovar.engine.memory.Workspace;

/** An .xlsx workbook. Its parts are streamed straight from the archive, since POI's reader holds all texts as objects. */
final class XlsxBook implements Book {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final XmlStreams streams = new XmlStreams();
    private final Location file;
    private final ZipFile zip;
    private final DateStyles styles;
    private final SharedTexts texts;
    private final List<String> sheets = new ArrayList<>();
    private final List<String> sheetParts = new ArrayList<>();
    private final Map<String, String> partsById = new HashMap<>();
    private final Map<String, String> partsByKind = new HashMap<>();

    /** Looks at a start tag, and says whether to go on. */
    @FunctionalInterface
    private interface Visitor {
        boolean visit(XMLStreamReader xml) throws XMLStreamException;
    }

    private XlsxBook(Location file, ZipFile zip, TimeZone zone, Workspace workspace) {
        this.file = file;
        this.zip = zip;
        styles = new DateStyles(zone);
        texts = new SharedTexts(workspace);
    }

    /** Closes the archive if it fails. */
    static XlsxBook open(Location file, ZipFile zip, TimeZone zone, Workspace workspace) throws IOException {
        XlsxBook book = new XlsxBook(file, zip, zone, workspace);
        try {
            book.readRelations("");
            String workbook = book.partsByKind.getOrDefault("officeDocument", "");
            book.readRelations(workbook);
            book.visit(workbook, book::noteSheet);
            return book;
        } catch (IOException | RuntimeException e) {
            book.close();
            throw e;
        }
    }

    private void readRelations(String part) throws IOException {
        String folder = FilenameUtils.getPath(part);
        visit(folder + "_rels/" + FilenameUtils.getName(part) + ".rels", xml -> {
            String target = xml.getAttributeValue(null, "Target");
            if (target != null) {
                String path =
                        FilenameUtils.normalize(target.startsWith("/") ? target.substring(1) : folder + target, true);
                partsById.put(xml.getAttributeValue(null, "Id"), path);
                partsByKind.put(FilenameUtils.getName(xml.getAttributeValue(null, "Type")), path);
            }
            return true;
        });
    }

    private boolean noteSheet(XMLStreamReader xml) {
        if (xml.getLocalName().equals("workbookPr") && xml.getAttributeValue(null, "date1904") != null) {
            styles.countFrom1904(xml.getAttributeValue(null, "date1904").matches("1|true"));
        } else if (xml.getLocalName().equals("sheet")) {
            sheets.add(xml.getAttributeValue(null, "name"));
            IntStream.range(0, xml.getAttributeCount())
                    .filter(i -> xml.getAttributeLocalName(i).equals("id"))
                    .forEach(i -> sheetParts.add(partsById.get(xml.getAttributeValue(i))));
        }
        return true;
    }

    @Override
    public List<String> sheets() {
        return sheets;
    }

    @Override
    public void read(int sheet, Cells cells) throws IOException {
        readStylesAndTexts();
        int[] next = new int[2];
        visit(sheetParts.get(sheet), xml -> {
            if (xml.getLocalName().equals("c")) {
                String reference = xml.getAttributeValue(null, "r");
                int column = reference == null ? next[1] : columnOf(reference);
                next[1] = column + 1;
                readCell(xml, column, cells);
            } else if (xml.getLocalName().equals("row")) {
                next[0] = number(xml, "r", next[0] + 1);
                next[1] = 0;
                return cells.startRow(next[0] - 1);
            }
            return true;
        });
    }

    /** Only before the first sheet. */
    private void readStylesAndTexts() throws IOException {
        boolean[] ofCells = new boolean[1];
        if (partsByKind.containsKey("styles")) {
            visit(partsByKind.remove("styles"), xml -> {
                if (xml.getLocalName().equals("numFmt")) {
                    styles.addFormat(number(xml, "numFmtId", 0), xml.getAttributeValue(null, "formatCode"));
                } else if (xml.getLocalName().equals("xf") && ofCells[0]) {
                    styles.addStyle(number(xml, "numFmtId", 0));
                }
                ofCells[0] |= xml.getLocalName().equals("cellXfs");
                return true;
            });
        }
        if (partsByKind.containsKey("sharedStrings")) {
            visit(partsByKind.remove("sharedStrings"), xml -> {
                if (xml.getLocalName().equals("si")) {
                    texts.add(content(xml));
                }
                return true;
            });
        }
    }

    private void readCell(XMLStreamReader xml, int column, Cells cells) throws XMLStreamException {
        String type = xml.getAttributeValue(null, "t");
        int style = number(xml, "s", 0);
        String value = content(xml);
        switch (value.isEmpty() ? "" : type == null ? "n" : type) {
            case "n" -> styles.put(column, Double.parseDouble(value), style, cells);
            case "s" -> texts.put(Integer.parseInt(value), column, cells);
            case "b" -> cells.flag(column, value.matches("1|true"));
            case "e" -> cells.error(column);
            case "" -> {}
            default -> cells.text(column, value);
        }
    }

    /** The element's value or texts, without a formula and without hints on pronunciation. */
    private static String content(XMLStreamReader xml) throws XMLStreamException {
        String text = "";
        boolean inHint = false;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT
                    && !inHint
                    && (xml.getLocalName().equals("v") || xml.getLocalName().equals("t"))) {
                text = text.isEmpty() ? xml.getElementText() : text + xml.getElementText();
            } else if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                depth += event == XMLStreamConstants.START_ELEMENT ? 1 : -1;
                inHint ^= xml.getLocalName().equals("rPh");
            }
        }
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))))
                : text;
    }

    private static int number(XMLStreamReader xml, String attribute, int ifAbsent) {
        String text = xml.getAttributeValue(null, attribute);
        return text == null ? ifAbsent : Integer.parseInt(text);
    }

    private static int columnOf(String reference) {
        int column = 0;
        for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
            column = 26 * column + (reference.charAt(i) & 0x1F);
        }
        return column - 1;
    }

    private void visit(String part, Visitor visitor) throws IOException {
        ZipEntry entry = zip.stream()
                .filter(each -> each.getName().replace('\\', '/').equalsIgnoreCase(part))
                .findFirst()
                .orElseThrow(() -> new IOException(
                        file + " is no .xlsx workbook: it lacks " + part + ". Save an .ods or .xlsb file as .xlsx."));
        try (InputStream in = ZipEntries.verified(zip, entry)) {
            streams.read(in, "", file + ", part " + part, xml -> {
                for (boolean more = true; more && xml.hasNext(); ) {
                    more = xml.next() != XMLStreamConstants.START_ELEMENT || visitor.visit(xml);
                }
            });
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw Book.damaged(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        texts.release();
        zip.close();
    }
}
