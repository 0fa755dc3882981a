package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Drawing.at;
import static org.samovar.ui.tests.Screen.awaitDialog;
import static org.samovar.ui.tests.Screen.button;
import static org.samovar.ui.tests.Screen.cell;
import static org.samovar.ui.tests.Screen.closeWith;
import static org.samovar.ui.tests.Screen.fill;
import static org.samovar.ui.tests.Screen.rows;
import static org.samovar.ui.tests.Screen.tab;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.photograph;
import static org.samovar.ui.tests.User.type;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

/** Excel, XML and JSON, with only the mouse and the keyboard. */
class FormatsTest extends WorkbenchTest {
    private static final String SCHEMA = """
            <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:element name="Rows"><xs:complexType><xs:sequence>
            <xs:element name="Row" maxOccurs="unbounded"><xs:complexType><xs:sequence>
            <xs:element name="tea" type="xs:string"/><xs:element name="grams" type="xs:int"/>
            </xs:sequence></xs:complexType></xs:element></xs:sequence></xs:complexType></xs:element></xs:schema>
            """;

    @Test
    void turnsAWorkbookIntoValidZippedXml() throws Exception {
        Path transformation = drawExcelToXml();
        Path xml = folder.resolve("teas.xml");
        Files.delete(xml);
        Drawing.create("Job");
        String before = "Start";
        for (String entry : List.of("Transformation", "XSD validator", "Zip file", "Delete file")) {
            Drawing.addAfter(before, entry);
            before = entry;
        }
        set("Transformation", Map.of("Transformation", transformation));
        set(
                "XSD validator",
                Map.of("XML file", xml, "XSD file", Files.writeString(folder.resolve("teas.xsd"), SCHEMA)));
        set("Zip file", Map.of("File or folder to pack", xml, "Archive", folder.resolve("teas.zip")));
        set("Delete file", Map.of("File", xml));
        Drawing.saveToRun(folder.resolve("ship.kjb"));
        closeWith("Run");
        Screen.awaitMessage("ship finished");
        Table entries = Screen.tableWith("Entry");
        awaitEqual(
                List.of("Start|true", "Transformation|true", "XSD validator|true", "Zip file|true", "Delete file|true"),
                () -> rows(entries, "Entry", "Result"));
        assertFalse(Files.exists(xml));
        try (ZipFile zip = new ZipFile(folder.resolve("teas.zip").toFile())) {
            String text =
                    new String(zip.getInputStream(zip.getEntry("teas.xml")).readAllBytes(), StandardCharsets.UTF_8);
            assertTrue(text.contains("<tea>Assam</tea> <grams>250</grams>"), text);
        }
    }

    @Test
    void findsTheFieldsOfXmlAndJson() throws Exception {
        Drawing.create("Transformation");
        Drawing.dragFromPalette("Get data from XML", at(100, 120));
        Drawing.edit("Get data from XML", "Get data from XML");
        listFile(Files.writeString(
                folder.resolve("a.xml"),
                "<shop><tea id='1'><name>Assam</name><from><name>India</name></from></tea></shop>"));
        tab("Content");
        button("Choose");
        awaitDialog("Loop path");
        type("/shop/tea\n");
        awaitDialog("Get data from XML");
        tab("Fields");
        button("Get Fields");
        Table found = Screen.grid("Fields");
        awaitEqual(
                List.of("id|@id|Integer", "name|name|String", "from_name|from/name|String", "||"),
                () -> rows(found, "Name", "Path", "Type"));
        photograph("xml-fields");
        closeWith("OK");

        Drawing.dragFromPalette("JSON input", at(300, 120));
        Drawing.edit("JSON input", "JSON input");
        listFile(Files.writeString(folder.resolve("a.json"), "{\"teas\": [{\"name\": \"Assam\", \"price\": 2.5}]}"));
        tab("Fields");
        button("Get Fields");
        button("Preview");
        awaitDialog("Rows of JSON input");
        Table preview = Screen.tableWith("price");
        awaitEqual(List.of("Assam|2.5"), () -> rows(preview, "name", "price"));
        button("Close");
        awaitDialog("JSON input");
        closeWith("OK");
    }

    private static void set(String entry, Map<String, Path> files) {
        Drawing.edit(entry, entry);
        files.forEach((label, file) -> fill(label, file.toString()));
        closeWith("OK");
    }

    private static void listFile(Path file) {
        cell("Files", 0, 0);
        type(file + "\n");
    }

    private Path drawExcelToXml() throws IOException {
        Drawing.create("Transformation");
        Drawing.dragFromPalette("Microsoft Excel input", at(100, 120));
        Drawing.edit("Microsoft Excel input", "Microsoft Excel input");
        listFile(writeWorkbook());
        photograph("excel-files");
        tab("Sheets");
        button("Choose Sheets");
        awaitDialog("Sheets");
        photograph("excel-sheets");
        type("Stock\n");
        awaitDialog("Microsoft Excel input");
        tab("Fields");
        button("Get Fields");
        Table fields = Screen.grid("Fields");
        awaitEqual(List.of("tea|String", "grams|Integer", "|"), () -> rows(fields, "Name", "Type"));
        photograph("excel-fields");
        button("Preview");
        awaitDialog("Rows of Microsoft Excel input");
        Table preview = Screen.tableWith("grams");
        awaitEqual(List.of("Assam|250"), () -> rows(preview, "tea", "grams"));
        button("Close");
        awaitDialog("Microsoft Excel input");
        closeWith("OK");

        Drawing.addAfter("Microsoft Excel input", "XML output");
        Drawing.edit("XML output", "XML output");
        fill("File", folder.resolve("teas").toString());
        photograph("xml-output");
        closeWith("OK");
        Path file = folder.resolve("teas.ktr");
        Drawing.saveToRun(file);
        closeWith("Run");
        Screen.awaitMessage("teas finished");
        return file;
    }

    private Path writeWorkbook() throws IOException {
        Path file = folder.resolve("teas.xlsx");
        try (Workbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            book.createSheet("Notes").createRow(0).createCell(0).setCellValue("not this");
            Sheet sheet = book.createSheet("Stock");
            sheet.createRow(0).createCell(0).setCellValue("tea");
            sheet.getRow(0).createCell(1).setCellValue("grams");
            sheet.createRow(1).createCell(0).setCellValue("Assam");
            sheet.getRow(1).createCell(1).setCellValue(250);
            book.write(out);
        }
        return file;
    }
}
