package org.samovar.tests.faults;

import java.nio.file.Path;
import org.samovar.tests.kit.Ktr;

/** The kinds of file that a transformation writes. */
enum FileOutput {
    TEXT("text.txt", "TextFileOutput", "<separator>;</separator>", ""),
    APPENDED("more.txt", "TextFileOutput", "<separator>;</separator>", "<append>Y</append>"),
    GZIP("packed.txt.gz", "TextFileOutput", "<separator>;</separator><compression>GZip</compression>", ""),
    XML(
            "rows.xml",
            "XMLOutput",
            "<xml_main_element>rows</xml_main_element><xml_repeat_element>row</xml_repeat_element>",
            ""),
    JSON(
            "rows_0.json",
            "JsonOutput",
            "<operation_type>writetofile</operation_type><jsonBloc>data</jsonBloc><nrRowsInBloc>1000000</nrRowsInBloc><fields><field><name>name</name><element>name</element></field></fields>",
            ""),
    PROPERTIES("rows.properties", "PropertyOutput", "<keyfield>name</keyfield><valuefield>name</valuefield>", ""),
    SQL("rows.sql", "SQLFileOutput", "<connection>db</connection><table>t</table>", ""),
    EXCEL_OUTPUT("old.xls", "ExcelOutput", "", ""),
    EXCEL_WRITER(
            "new.xlsx",
            "TypeExitExcelWriterStep",
            "",
            "<if_file_exists>new</if_file_exists><sheetname>rows</sheetname>");

    private final String file;
    private final String type;
    private final String settings;
    private final String fileSettings;

    FileOutput(String file, String type, String settings, String fileSettings) {
        this.file = file;
        this.type = type;
        this.settings = settings;
        this.fileSettings = fileSettings;
    }

    String file() {
        return file;
    }

    void addTo(Ktr ktr, String from, Path folder) {
        String[] parts = file.split("\\.");
        String place = Ktr.tag("name", folder.resolve(parts[0].replace("_0", ""))) + Ktr.tag("extention", parts[1]);
        ktr.step(name(), type, settings + "<file>" + place + fileSettings + "</file>")
                .hops(from, name());
    }
}
