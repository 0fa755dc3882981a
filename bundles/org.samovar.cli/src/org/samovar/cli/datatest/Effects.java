package org.samovar.cli.datatest;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.engine.RunOptions;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.step.Scripted;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;

/** Tells which steps of one transformation would reach outside a test. */
final class Effects {
    private static final Set<String> QUERIES = Set.of(
            "TableInput",
            "DatabaseLookup",
            "DatabaseJoin",
            "DynamicSqlRow",
            "TableExists",
            "ColumnExists",
            "GetTableNames",
            "TableCompare");
    private static final Pattern OUTSIDE = Pattern.compile(
            "\\b(javax?\\.(io(?!\\.(IOException|String|ByteArray))|net(?!\\.URL(En|De)coder)|nio\\.(file|channels)|sql(?!\\.(Timestamp|Date))|mail)"
                    + "|Runtime|ProcessBuilder|Database|KettleVFS|Class\\.forName|execProcess|fireToDB|sendMail|LoadScriptFile"
                    + "|createFolder|deleteFile|copyFile|moveFile|appendToFile|touch(?=\\s*\\())\\b");
    private static final Pattern FOREIGN_VARIABLE = Pattern.compile("\\$\\{(?!Internal\\.)|%%");

    private final Engine engine;
    private final FlowFile file;
    private final Supplier<RunOptions> options;
    private final Set<String> callers;
    private Inspection inspection;

    /**
     * @param reason goes on from "it"
     * @param isCertain false if a test may allow the step
     */
    record Effect(String reason, boolean isCertain) {}

    Effects(Engine engine, FlowFile file, Supplier<RunOptions> options) {
        this(engine, file, options, Set.of());
    }

    private Effects(Engine engine, FlowFile file, Supplier<RunOptions> options, Set<String> callers) {
        this.engine = engine;
        this.file = file;
        this.options = options;
        this.callers = callers;
    }

    Optional<Effect> of(Step step) {
        EObject settings = step.getSettings();
        if (settings == null) {
            return certain("has the type " + step.getType() + ", which is unknown");
        }
        Declaration declaration = Declaration.of(settings.eClass());
        Class<?> type = declaration.type();
        if (!type.getName().startsWith("org.samovar.")) {
            return possible("is from a plug-in, and nothing is known of what it does");
        }
        return switch (type.getSimpleName()) {
            case "MailValidator" -> Optional.empty();
            case "JsonOutput" ->
                read(settings, "destination") instanceof Enum<?> choice
                                && choice.name().equals("A_FIELD")
                        ? Optional.empty()
                        : certain("writes files");
            case "Sequence" ->
                Boolean.TRUE.equals(read(settings, "useDatabase")) && !Boolean.TRUE.equals(read(settings, "useCounter"))
                        ? certain("draws from a database's sequence")
                        : Optional.empty();
            case "ProcessFiles", "ChangeFileEncoding", "ZipFileStep", "SqlFileOutput" -> certain("writes files");
            case "ExecProcess" -> certain("starts processes");
            case "JobExecutor" -> certain("runs a job");
            case "MetaInject" -> certain("runs a transformation that it completes as it runs");
            case String name when QUERIES.contains(name) -> possible("queries a database");
            default ->
                switch (category(step)) {
                    case OUTPUT -> certain("writes files");
                    case DATABASE -> certain("changes a database");
                    case NETWORK -> certain("calls a server");
                    default ->
                        ChildCaller.class.isAssignableFrom(type)
                                ? ofChild(step)
                                : Scripted.class.isAssignableFrom(type) ? ofCode(settings) : Optional.empty();
                };
        };
    }

    /** Of a step whose type is known. */
    static org.samovar.engine.step.Step.Category category(Step step) {
        return Declaration.of(step.getSettings().eClass())
                .type()
                .getAnnotation(org.samovar.engine.step.Step.class)
                .category();
    }

    private static Object read(EObject settings, String name) {
        Setting setting = Declaration.of(settings.eClass()).setting(name);
        return setting.read((String) settings.eGet(setting.feature()));
    }

    private static Optional<Effect> ofCode(EObject settings) {
        StringBuilder code = new StringBuilder();
        Settings.forEachText(settings, (setting, text) -> {
            if (setting.annotation(Refers.class).isEmpty()) {
                code.append(text).append('\n');
            }
        });
        Matcher found = OUTSIDE.matcher(code);
        return found.find() ? possible("has code that names " + found.group()) : Optional.empty();
    }

    private Optional<Effect> ofChild(Step step) {
        // What a caller passes down may choose another file than an inspection finds.
        boolean varies = !callers.isEmpty()
                && List.of(Refers.To.FILE, Refers.To.REPOSITORY_OBJECT, Refers.To.REPOSITORY_FOLDER).stream()
                        .flatMap(role -> Settings.references(step.getSettings(), role).stream())
                        .anyMatch(FOREIGN_VARIABLE.asPredicate());
        Location place = varies ? null : children().get(step.getName());
        if (place == null) {
            return certain("runs a transformation that cannot be found beforehand");
        }
        Set<String> path = new HashSet<>(callers);
        if (!path.add(place.uri())) {
            return Optional.empty();
        }
        FlowFile child = engine.load(place.uri());
        Effects inner = new Effects(engine, child, options, path);
        Graph graph = new Graph((Transformation) child.model());
        return graph.model().getSteps().stream()
                .filter(each -> graph.hops().stream().anyMatch(hop -> hop.getFrom() == each || hop.getTo() == each)
                        || graph.model().getHops().stream()
                                .noneMatch(hop -> hop.getFrom() == each || hop.getTo() == each))
                .flatMap(each -> inner.of(each).stream()
                        .map(effect -> new Effect(
                                "runs " + place.name() + ", whose step '" + each.getName() + "' " + effect.reason,
                                effect.isCertain)))
                .max((one, other) -> Boolean.compare(one.isCertain, other.isCertain));
    }

    private Map<String, Location> children() {
        try {
            inspection = inspection == null ? engine.inspect(file, options.get()) : inspection;
            return inspection.children();
        } catch (IOException e) {
            throw new SamovarException(SamovarException.describe(e), e);
        }
    }

    private static Optional<Effect> certain(String reason) {
        return Optional.of(new Effect(reason, true));
    }

    private static Optional<Effect> possible(String reason) {
        return Optional.of(new Effect(reason, false));
    }
}
