package org.samovar.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileChanges;
import org.samovar.core.text.Nearest;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Repository;
import org.samovar.engine.log.Log;
import org.samovar.repository.Repositories;
import org.samovar.repository.Store;
import org.samovar.repository.Transfer;

/** Where a command line's transformation or job comes from: a repository, a file, or the first that has it. */
final class Origin implements Closeable {
    private static final String DEFAULT_REPOSITORY = "KETTLE_REPOSITORY";

    private final Tool tool;
    private final CommandLine line;
    private final Map<String, String> variables;
    private final Log log;
    private final Engine engine;
    private Store repository;

    Origin(Tool tool, CommandLine line, Map<String, String> variables, Log log, Engine engine) {
        this.engine = engine;
        this.tool = tool;
        this.line = line;
        this.variables = variables;
        this.log = log;
    }

    static boolean isListing(Tool tool, CommandLine line) {
        return line.has(Option.LISTREP) || line.has(Option.LISTDIR) || line.has(tool.listOption());
    }

    boolean isListing() {
        return isListing(tool, line);
    }

    String listing() throws IOException {
        List<String> lines = new ArrayList<>();
        if (line.has(Option.LISTREP)) {
            for (Repositories.Definition each : Repositories.ofUser().definitions()) {
                lines.add("#" + (lines.size() + 1) + " : " + each.name() + " [" + each.description() + "]  id="
                        + each.type());
            }
        } else {
            open();
            lines.addAll(
                    line.has(Option.LISTDIR) ? repository.folders(folder()) : repository.names(folder(), tool.kind()));
        }
        return lines.stream().map(text -> text + System.lineSeparator()).collect(Collectors.joining());
    }

    FlowFile load() throws IOException {
        String name = line.value(tool.nameOption());
        if (!line.has(Option.FILE)) {
            open();
        } else if (!repositoryName().isEmpty()) {
            try {
                open();
            } catch (IOException e) {
                log.warn("The file runs without a repository. " + SamovarException.describe(e));
            }
        }
        Optional<FlowFile> stored = repository == null || name.isEmpty()
                ? Optional.empty()
                : engine.load(repository, folder(), name, tool.kind());
        if (stored.isEmpty() && !line.has(Option.FILE)) {
            List<String> names = repository.names(folder(), tool.kind());
            throw new IOException("The repository " + repository.name() + " has no " + tool.kind() + " " + name + " in "
                    + folder() + "." + (names.isEmpty() ? "" : " " + Nearest.hint(name, names)));
        }
        return stored.orElseGet(() -> engine.load(line.value(Option.FILE)).require(tool.kind()));
    }

    /** Null if none is open. */
    Repository repository() {
        return repository;
    }

    /** Opens the repository if that takes no database. Otherwise null. */
    Repository repositoryInFiles() throws IOException {
        if (Repositories.ofUser().definitions().stream()
                .anyMatch(each -> each.name().equalsIgnoreCase(repositoryName()) && !each.needsLogin())) {
            open();
        }
        return repository;
    }

    private void open() throws IOException {
        if (repositoryName().isEmpty()) {
            throw new IOException("No repository is named. Use -rep, or set " + DEFAULT_REPOSITORY + ".");
        }
        repository = Repositories.ofUser()
                .open(
                        repositoryName(),
                        given(Option.USER, "KETTLE_USER"),
                        given(Option.PASS, "KETTLE_PASSWORD"),
                        engine.connector(),
                        new Variables(variables));
    }

    private String given(Option option, String variable) {
        return line.has(option) ? line.value(option) : standard(variable);
    }

    private String standard(String variable) {
        return System.getenv().getOrDefault(variable, variables.getOrDefault(variable, ""));
    }

    /** Writes all that is below the folder to the file that -exprep names. */
    void export() throws IOException {
        open();
        FileChanges.replace(
                engine.connector().files().resolve(line.value(Option.EXPREP)),
                Transfer.exportAll(repository, folder(), engine.connector().libraries()));
    }

    @Override
    public void close() throws IOException {
        if (repository != null) {
            repository.close();
        }
    }

    private String repositoryName() {
        if (line.has(Option.NOREP)) {
            return "";
        }
        return given(Option.REP, DEFAULT_REPOSITORY);
    }

    private String folder() {
        return line.has(Option.DIR) ? line.value(Option.DIR) : "/";
    }
}
