package org.samovar.script.javascript;

import static org.samovar.script.javascript.Call.strict;
import static org.samovar.script.javascript.Library.action;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.mozilla.javascript.Context;
import org.samovar.core.file.Encodings;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.script.Functions;

/** The functions of the {@link Library} for files. In a preview they change nothing. */
final class FileFunctions {
    private FileFunctions() {}

    /** A change of files. */
    @FunctionalInterface
    private interface Change {
        void make(Call call, FileChanges changes) throws IOException;
    }

    static void addTo(Functions<Call> library) {
        library.define(
                "fileExists(file)",
                call -> call.file(0).exists() && !call.file(0).isFolder());
        library.define(
                "isFile(file)", call -> call.file(0).exists() && !call.file(0).isFolder());
        library.define("isFolder(folder)", call -> call.file(0).isFolder());
        library.define(
                "getFileSize(file)",
                call -> call.file(0).exists() ? (double) call.file(0).size() : 0.0);
        library.define("getShortFilename(file)", ofExisting(call -> call.file(0).name()));
        library.define("getFileExtension(file)", ofExisting(call -> call.file(0).extension()));
        library.define(
                "getParentFoldername(file)",
                ofExisting(call -> call.file(0).parent().map(Location::toString).orElse(null)));
        library.define(
                "getLastModifiedTime(file, mask)",
                ofExisting(call -> call.script()
                        .formats()
                        .date(call.isNull(1) ? "yyyy-MM-dd" : call.text(1), "", "")
                        .format(call.file(0).lastModified())));
        library.define("loadFileContent(file, encoding?)", strict(call -> content(call.file(0), call.text(1))));
        library.define("LoadScriptFile(file, ...)", action(call -> {
            for (int i = 0; i < call.size(); i++) {
                call.script().load(content(call.file(i), ""), call.text(i));
            }
        }));
        library.define("createFolder(folder)", changing((call, changes) -> changes.createFolder(call.file(0))));
        library.define("deleteFile(file)", changing((call, changes) -> {
            if (call.file(0).exists() && !call.file(0).isFolder()) {
                changes.delete(call.file(0));
            }
        }));
        library.define(
                "copyFile(source, target, overwrite)",
                transfer((call, changes) -> changes.copy(call.file(0), call.file(1))));
        library.define(
                "moveFile(source, target, overwrite)",
                transfer((call, changes) -> changes.move(call.file(0), call.file(1))));
        // A script may call it for every row, so the file is not staged.
        library.define("appendToFile(file, text)", changing((call, _) -> append(call.file(0), call.text(1))));
        library.define("touch(file)", changing((call, changes) -> {
            append(call.file(0), "");
            changes.setLastModified(call.file(0), call.run().clock().millis());
        }));
    }

    /** As in Kettle, a missing file gives null. */
    private static Functions.Body<Call> ofExisting(Functions.Body<Call> body) {
        return call -> call.file(0).exists() ? body.apply(call) : null;
    }

    private static Functions.Body<Call> changing(Change change) {
        return action(call -> {
            Optional<FileChanges> changes = call.run().changes();
            if (call.isNull(0)) {
                throw new IOException("the file's name is null.");
            }
            if (changes.isPresent()) {
                change.make(call, changes.get());
            }
        });
    }

    private static Functions.Body<Call> transfer(Change change) {
        return changing((call, changes) -> {
            if (!call.file(0).exists()) {
                call.run().log().warn(call.file(0) + " does not exist, so it is neither copied nor moved.");
            } else if (!call.file(1).exists() || Context.toBoolean(JsValues.plain(call.arguments()[2]))) {
                change.make(call, changes);
            }
        });
    }

    private static void append(Location file, String text) throws IOException {
        Files.writeString(
                FileChanges.pathOf(file),
                text,
                Encodings.named(""),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private static String content(Location file, String encoding) throws IOException {
        try (InputStream in = file.read()) {
            return Encodings.decode(in.readAllBytes(), Encodings.named(encoding), file);
        }
    }
}
