package org.samovar.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.samovar.cli.diff.Change;
import org.samovar.cli.diff.ChangeReport;
import org.samovar.cli.diff.Comparison;
import org.samovar.core.SamovarException;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.xml.KettleDocument;

/** Prints how two files differ in meaning. It takes two names, as diff does, or the arguments that git gives a diff driver. */
record DiffCommand(Screen screen, DeclarationCache declarations) {
    private static final Set<String> NO_FILE = Set.of("/dev/null", "nul", "NUL");
    private static final int FROM_GIT = 7;
    private static final int RENAME_FROM_GIT = 9;

    /** Returns the exit code. */
    int run(List<String> arguments) {
        boolean isUnmerged = arguments.size() == 1 && System.getenv("GIT_DIFF_PATH_TOTAL") != null;
        if (isUnmerged) {
            print(arguments.getFirst() + " is not merged.\n");
        } else if (arguments.size() == FROM_GIT || arguments.size() == RENAME_FROM_GIT) {
            forGit(arguments);
        } else if (arguments.size() == 2) {
            return likeDiff(arguments.getFirst(), arguments.getLast());
        } else {
            screen.printError(
                    "The option -diff needs two files, as in -diff old.ktr new.ktr." + System.lineSeparator());
            return ExitCode.BAD_OPTION.code();
        }
        return ExitCode.SUCCESS.code();
    }

    private int likeDiff(String before, String after) {
        try {
            List<Change> changes = Comparison.of(read(before, before), read(after, after));
            print(ChangeReport.of(changes));
            return (changes.isEmpty() ? ExitCode.SUCCESS : ExitCode.FAILED).code();
        } catch (SamovarException e) {
            screen.printError(e.getMessage() + System.lineSeparator());
            return ExitCode.UNEXPECTED.code();
        }
    }

    /** Any exit code but 0 would make git give up on all further files. */
    private void forGit(List<String> arguments) {
        String oldName = "a/" + arguments.getFirst();
        String newName = "b/" + arguments.get(arguments.size() == FROM_GIT ? 0 : FROM_GIT);
        print("diff " + oldName + " " + newName + "\n");
        try {
            print(ChangeReport.of(Comparison.of(read(arguments.get(1), oldName), read(arguments.get(4), newName))));
        } catch (SamovarException e) {
            print(e.getMessage() + "\nTo see the text, give git --no-ext-diff.\n");
        }
    }

    /** Null for no file, or an empty one. The content tells the kind, since git's temporary names may not. */
    private KettleDocument read(String file, String shownName) {
        try {
            byte[] bytes = NO_FILE.contains(file) ? new byte[0] : Files.readAllBytes(Path.of(file));
            return bytes.length == 0 ? null : KettleDocument.read(bytes, declarations);
        } catch (IOException | SamovarException | InvalidPathException e) {
            throw new SamovarException("Cannot compare " + shownName + ": " + SamovarException.describe(e), e);
        }
    }

    private void print(String lines) {
        screen.print(lines.replace("\n", System.lineSeparator()));
    }
}
