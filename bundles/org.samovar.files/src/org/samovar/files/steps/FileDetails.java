package org.samovar.files.steps;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Date;
import java.util.List;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** The fields that describe a file or folder, under Kettle's names. */
enum FileDetails {
    FILENAME("filename", ValueType.STRING, Location::toString),
    SHORT_FILENAME("short_filename", ValueType.STRING, Location::name),
    FOLDER_NAME("folderName", ValueType.STRING, Location::toString),
    SHORT_FOLDER_NAME("short_folderName", ValueType.STRING, Location::name),
    PATH("path", ValueType.STRING, file -> file.parent().map(Location::toString).orElse(null)),
    TYPE("type", ValueType.STRING, FileDetails::typeOf),
    EXISTS("exists", ValueType.BOOLEAN, Location::exists),
    HIDDEN("ishidden", ValueType.BOOLEAN, Location::isHidden),
    READABLE(
            "isreadable",
            ValueType.BOOLEAN,
            file -> file.localPath().map(Files::isReadable).orElse(true)),
    WRITABLE(
            "iswriteable",
            ValueType.BOOLEAN,
            file -> file.localPath().map(Files::isWritable).orElse(false)),
    MODIFIED("lastmodifiedtime", ValueType.DATE, file -> new Date(file.lastModified())),
    SIZE("size", ValueType.INTEGER, file -> file.isFolder() ? null : file.size()),
    EXTENSION("extension", ValueType.STRING, Location::extension),
    URI("uri", ValueType.STRING, Location::uri),
    ROOT_URI("rooturi", ValueType.STRING, Location::rootUri),
    CHILDREN("childrens", ValueType.INTEGER, file -> (long) file.children().size());

    static final List<FileDetails> OF_FILES = List.of(
            FILENAME,
            SHORT_FILENAME,
            PATH,
            TYPE,
            EXISTS,
            HIDDEN,
            READABLE,
            WRITABLE,
            MODIFIED,
            SIZE,
            EXTENSION,
            URI,
            ROOT_URI);
    static final List<FileDetails> OF_FOLDERS = List.of(
            FOLDER_NAME, SHORT_FOLDER_NAME, PATH, HIDDEN, READABLE, WRITABLE, MODIFIED, URI, ROOT_URI, CHILDREN);

    private final String name;
    private final ValueType type;
    private final Reading reading;

    @FunctionalInterface
    private interface Reading {
        Object of(Location file) throws IOException;
    }

    FileDetails(String name, ValueType type, Reading reading) {
        this.name = name;
        this.type = type;
        this.reading = reading;
    }

    Field field(Conversions conversions) {
        return conversions.newField(name, type).withSize(compareTo(TYPE) <= 0 ? 500 : -1, -1);
    }

    Object of(Location file) throws IOException {
        return reading.of(file);
    }

    static String typeOf(Location file) throws IOException {
        return file.isFolder() ? "folder" : "file";
    }
}
