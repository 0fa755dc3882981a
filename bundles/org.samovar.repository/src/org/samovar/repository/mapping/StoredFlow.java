package org.samovar.repository.mapping;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Declarations;
import org.samovar.model.xml.Tag;
import org.samovar.repository.tables.Rec;
import org.samovar.repository.tables.Tables;

/** One transformation or job in the repository's tables: what both kinds have in common. */
public abstract sealed class StoredFlow permits StoredTransformation, StoredJob {
    private static final List<String> NOTE_COLUMNS = List.of(
            "VALUE_STR",
            "note",
            "GUI_LOCATION_X",
            "xloc",
            "GUI_LOCATION_Y",
            "yloc",
            "GUI_LOCATION_WIDTH",
            "width",
            "GUI_LOCATION_HEIGHT",
            "heigth",
            "FONT_NAME",
            "fontname",
            "FONT_SIZE",
            "fontsize",
            "FONT_BOLD",
            "fontbold",
            "FONT_ITALIC",
            "fontitalic",
            "FONT_COLOR_RED",
            "fontcolorred",
            "FONT_COLOR_GREEN",
            "fontcolorgreen",
            "FONT_COLOR_BLUE",
            "fontcolorblue",
            "FONT_BACK_GROUND_COLOR_RED",
            "backgroundcolorred",
            "FONT_BACK_GROUND_COLOR_GREEN",
            "backgroundcolorgreen",
            "FONT_BACK_GROUND_COLOR_BLUE",
            "backgroundcolorblue",
            "FONT_BORDER_COLOR_RED",
            "bordercolorred",
            "FONT_BORDER_COLOR_GREEN",
            "bordercolorgreen",
            "FONT_BORDER_COLOR_BLUE",
            "bordercolorblue",
            "DRAW_SHADOW",
            "drawshadow");
    private static final List<String> COLUMNS = List.of(
            "NAME",
            "name",
            "DESCRIPTION",
            "description",
            "EXTENDED_DESCRIPTION",
            "extended_description",
            "CREATED_USER",
            "created_user",
            "CREATED_DATE",
            "created_date",
            "MODIFIED_USER",
            "modified_user",
            "MODIFIED_DATE",
            "modified_date");
    private static final Map<String, String> PARAMETER_CODES =
            Map.of("name", "PARAM_KEY", "default_value", "PARAM_DEFAULT", "description", "PARAM_DESC");

    private final Tables tables;
    private final DeclarationCache declarations;
    private final StoredConnections connections;
    private final Shape shape;
    private long id;

    /**
     * What differs between the kinds.
     *
     * @param stem as in R_TRANS_NOTE
     * @param head the path of the element with the name
     * @param logTables the kind of each log table, by its path
     */
    record Shape(
            FlowKind kind,
            String stem,
            String head,
            String linkTable,
            String nodeKey,
            String connectionCode,
            Map<String, String> logTables) {
        String key() {
            return "ID_" + kind.name();
        }
    }

    StoredFlow(Tables tables, DeclarationCache declarations, Shape shape) {
        this.tables = tables;
        this.declarations = declarations;
        this.shape = shape;
        connections = new StoredConnections(tables);
    }

    public static StoredFlow of(FlowKind kind, Tables tables, DeclarationCache declarations) {
        return kind == FlowKind.JOB
                ? new StoredJob(tables, declarations)
                : new StoredTransformation(tables, declarations);
    }

    public static String tableOf(FlowKind kind) {
        return "R_" + kind.name();
    }

    /** Whether it has a step or entry that is known only by its rows, which no file can hold. */
    public static Optional<String> unknownType(Tag flow, Declarations declarations) {
        return Stream.concat(
                        flow.all("step").stream()
                                .filter(step ->
                                        declarations.step(step.text("type")).isEmpty()),
                        flow.all("entries/entry").stream()
                                .filter(entry -> declarations
                                        .jobEntry(entry.text("type"))
                                        .isEmpty()))
                .filter(node -> !node.all(SettingsReader.KEPT).isEmpty())
                .map(node -> node.text("type"))
                .findFirst();
    }

    /** The row is that of R_TRANSFORMATION or R_JOB. */
    public final Tag load(Rec row, String folder) {
        id = row.number(shape.key());
        Tag flow = Tag.create(shape.kind.toString());
        Tag head = row.into(shape.head.equals(".") ? flow : flow.add(shape.head), COLUMNS)
                .set("directory", folder);
        Attributes attributes = new Attributes(own("R_" + shape.stem + "_ATTRIBUTE"));
        for (int i = 0, count = attributes.count("PARAM_KEY"); i < count; i++) {
            Tag parameter = head.add("parameters/parameter");
            for (String tag : List.of("name", "default_value", "description")) {
                parameter.set(tag, attributes.takeText(PARAMETER_CODES.get(tag), i));
            }
        }
        new TreeMap<>(shape.logTables).forEach((path, kind) -> StoredLogTables.load(flow, path, kind, attributes));
        own("R_" + shape.stem + "_NOTE").stream()
                .mapToLong(link -> link.number("ID_NOTE"))
                .sorted()
                .forEach(note -> tables.byId("R_NOTE", note)
                        .ifPresent(found -> found.into(flow.add("notepads/notepad"), NOTE_COLUMNS)));
        connections.loadInto(flow);
        loadParts(flow, row, attributes);
        return flow;
    }

    /** The row has the folder, and if the object exists, its id and the columns that no file has. */
    public final void save(Tag flow, Rec row, Predicate<String> replacesConnection) {
        String table = tableOf(shape.kind);
        Tag head = flow.all(shape.head).get(0);
        connections.saveFrom(flow, replacesConnection);
        id = row.find(shape.key()).isPresent() ? row.number(shape.key()) : tables.insert(table, row);
        List<Rec> before = own("R_" + shape.stem + "_ATTRIBUTE");
        deleteContent();
        Attributes attributes = new Attributes();
        List<Tag> parameters = head.all("parameters/parameter");
        IntStream.range(0, parameters.size())
                .forEach(i -> PARAMETER_CODES.forEach(
                        (tag, code) -> attributes.put(code, i, parameters.get(i).text(tag))));
        shape.logTables.forEach((path, kind) -> StoredLogTables.save(flow, path, kind, attributes));
        for (Tag note : flow.all("notepads/notepad")) {
            insert(
                    "R_" + shape.stem + "_NOTE",
                    new Rec().with("ID_NOTE", tables.insert("R_NOTE", new Rec().from(note, NOTE_COLUMNS))));
        }
        saveParts(flow, row.from(head, COLUMNS), attributes);
        // Plug-ins of Kettle keep attributes of their own here.
        before.stream()
                .filter(old -> !old.text("CODE").matches("PARAM_.*|.*LOG_TABLE.*"))
                .forEach(attributes::add);
        attributes.all().forEach(attribute -> insert("R_" + shape.stem + "_ATTRIBUTE", attribute));
        tables.replace(table, row);
    }

    public final void delete(Rec row) {
        id = row.number(shape.key());
        deleteContent();
        tablesKeptOnSave().forEach(this::deleteOwn);
        deleteOwn(tableOf(shape.kind));
    }

    abstract void loadParts(Tag flow, Rec row, Attributes attributes);

    abstract void saveParts(Tag flow, Rec row, Attributes attributes);

    abstract void deleteParts();

    /** Those with rows of this object that only Kettle uses. */
    abstract List<String> tablesKeptOnSave();

    private void deleteContent() {
        own("R_" + shape.stem + "_NOTE").forEach(link -> tables.delete("R_NOTE", "ID_NOTE", link.number("ID_NOTE")));
        List.of(
                        "R_" + shape.stem + "_NOTE",
                        "R_" + shape.stem + "_ATTRIBUTE",
                        "R_" + shape.stem + "_HOP",
                        shape.linkTable)
                .forEach(this::deleteOwn);
        deleteParts();
    }

    final Tables tables() {
        return tables;
    }

    final StoredConnections connections() {
        return connections;
    }

    final List<Rec> own(String table) {
        return tables.where(table, shape.key(), id);
    }

    final long insert(String table, Rec row) {
        return tables.insert(table, row.with(shape.key(), id));
    }

    final void deleteOwn(String table) {
        tables.delete(table, shape.key(), id);
    }

    /** The attributes of each step or entry, by its id. */
    final Map<Long, List<Rec>> byNode(String table) {
        return own(table).stream().collect(Collectors.groupingBy(row -> row.number(shape.nodeKey)));
    }

    /** The id of a connection that the object uses, or -1. The node may be null. */
    final long use(String connection, Long node) {
        long used = connections.idOf(connection);
        if (used >= 0) {
            insert(shape.linkTable, new Rec().with(shape.nodeKey, node).with("ID_DATABASE", used));
        }
        return used;
    }

    /** A hop may spell a name in another letter case. Null if it names nothing. */
    static Long idOf(String name, Map<String, Long> ids) {
        return ids.containsKey(name)
                ? ids.get(name)
                : ids.keySet().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .map(ids::get)
                        .orElse(null);
    }

    /** Kettle takes a missing status for -1 only in a file. */
    static String orNone(String status) {
        return status.isBlank() ? "-1" : status;
    }

    final void loadSettings(Tag node, Attributes attributes, Set<String> frame) {
        SettingsReader reader = new SettingsReader(attributes, new NodeLinks(null));
        codes(node)
                .ifPresentOrElse(
                        codes -> reader.read(node, codes, frame), () -> reader.readUnknown(node, shape.connectionCode));
    }

    final void saveSettings(Tag node, long nodeId, Attributes attributes, Set<String> frame, String table) {
        SettingsWriter writer = new SettingsWriter(attributes, new NodeLinks(nodeId));
        Optional<Codes> codes = codes(node);
        if (codes.isEmpty() && node.all(SettingsReader.KEPT).isEmpty()) {
            throw new SamovarException("The type of '" + node.text("name") + "', " + node.text("type")
                    + ", is unknown, so a database repository cannot hold its settings. Keep it as a file.");
        }
        codes.ifPresentOrElse(
                known -> writer.write(node, known, frame), () -> writer.writeUnknown(node, shape.connectionCode));
        attributes.all().forEach(row -> insert(table, row.with(shape.nodeKey, nodeId)));
    }

    private Optional<Codes> codes(Tag node) {
        String type = node.text("type");
        return (shape.kind == FlowKind.JOB ? declarations.jobEntry(type) : declarations.step(type))
                .map(found -> new Codes(declarations.declaration(found), shape.connectionCode));
    }

    private final class NodeLinks implements Links {
        private final Long node;

        NodeLinks(Long node) {
            this.node = node;
        }

        @Override
        public long saveConnection(String name) {
            return use(name, node);
        }

        @Override
        public String loadConnection(long connection) {
            return connections.nameOf(connection);
        }

        @Override
        public long saveCondition(Tag condition, Attributes more) {
            long saved = new StoredConditions(tables, more).save(condition, null);
            insert("R_TRANS_STEP_CONDITION", new Rec().with("ID_STEP", node).with("ID_CONDITION", saved));
            return saved;
        }

        @Override
        public void loadCondition(long saved, Tag condition, Attributes more) {
            new StoredConditions(tables, more).load(saved, condition);
        }
    }
}
