package org.samovar.flow.job;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.io.input.BOMInputStream;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.VariableScope;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.ReadsVariables;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Set variables",
        category = Entry.Category.GENERAL,
        summary = "Sets variables from a list or a properties file.")
public record SetVariables(
        @Xml("fields/field") List<Assignment> variables,

        @Xml("replacevars") @Initial("Y") @Label("Replace variables in names and values")
        boolean expand,

        @Xml("filename") @Expand @Refers(Refers.To.FILE) @Help("Each of its keys becomes a variable.")
        String propertiesFile,

        @Xml("file_variable_type") @Lenient @Label("Scope of the file's variables")
        Scope fileScope)
        implements EntryLogic, ReadsVariables {
    /** An empty value removes the variable. */
    public record Assignment(
            @Xml("variable_name") @Refers(Refers.To.NEW_VARIABLE)
            String name,

            @Xml("variable_value") String value,
            @Xml("variable_type") @Lenient Scope scope) {}

    /** How far up a variable is set. */
    public enum Scope {
        JVM(VariableScope.JVM),
        CURRENT_JOB(VariableScope.PARENT_JOB),
        PARENT_JOB(VariableScope.GP_JOB),
        ROOT_JOB(VariableScope.ROOT_JOB);

        private final VariableScope reach;

        Scope(VariableScope reach) {
            this.reach = reach;
        }
    }

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        if (!propertiesFile.isEmpty()) {
            for (Map.Entry<String, String> property :
                    read(run.files().resolve(propertiesFile)).entrySet()) {
                set(property.getKey(), property.getValue(), fileScope, run);
            }
        }
        for (Assignment variable : variables) {
            set(variable.name(), variable.value().isEmpty() ? null : variable.value(), variable.scope(), run);
        }
        return previous.with(true, 0);
    }

    @Override
    public Set<String> variableNames(FileAccess files) throws IOException {
        return propertiesFile.isEmpty()
                ? Set.of()
                : read(files.resolve(propertiesFile)).keySet();
    }

    /** In the order of the lines, so that a value may use an earlier one. */
    private static Map<String, String> read(Location file) throws IOException {
        Map<String, String> lines = new LinkedHashMap<>();
        Properties collector = new Properties() {
            private static final long serialVersionUID = 1L;

            @Override
            public synchronized Object put(Object key, Object value) {
                return lines.put((String) key, (String) value);
            }
        };
        try (InputStream in =
                BOMInputStream.builder().setInputStream(file.read()).get()) {
            collector.load(new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder()));
        } catch (CharacterCodingException e) {
            throw new IOException(file + " is not in UTF-8. Save it in that encoding.", e);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + " has a \\u without four hex digits. Write a backslash as \\\\.", e);
        }
        return lines;
    }

    private void set(String typedName, String typedValue, Scope scope, EntryRun run) {
        String name = expand ? run.variables().expand(typedName) : typedName;
        String value = expand && typedValue != null ? run.variables().expand(typedValue) : typedValue;
        run.setVariable(name, value, scope.reach);
        if (scope == Scope.PARENT_JOB && run.depth() == 1) {
            throw new SamovarException("The variable " + name + " cannot be set in a parent job: there is none.");
        }
        run.log().write(LogLevel.DETAILED, "Set variable " + name);
    }
}
