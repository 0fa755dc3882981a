package org.samovar.search.index;

import static org.samovar.search.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.eclipse.emf.ecore.EObject;
import org.samovar.ide.Flows;
import org.samovar.model.Connection;
import org.samovar.model.ConnectionAttribute;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Flow;
import org.samovar.model.LogField;
import org.samovar.model.LogTable;
import org.samovar.model.Node;
import org.samovar.model.Parameter;
import org.samovar.model.Transformation;
import org.samovar.model.xml.KettleDocument;

/** Collects the {@link Facts} of one file. It can also change each link that it has found. */
public final class Scan {
    private final Path path;
    private final Flow flow;
    private final List<Facts.Mention> mentions = new ArrayList<>();
    private final List<Usage> passages = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Link, BiConsumer<String, String>> writers = new IdentityHashMap<>();

    public Scan(Path path, KettleDocument document) {
        this.path = path;
        flow = document.root();
        flow.getParameters().forEach(this::parameter);
        flow.getConnections().forEach(this::connection);
        logTables();
        for (Node node : Flows.nodes(flow)) {
            if (node instanceof org.samovar.model.Step step) {
                variables(new Usage(step.getName(), message("setting.copies"), Role.READS, step.getCopies()));
            }
            if (node.getSettings() == null) {
                String texts = document.copy(List.of(node)).replaceAll("<(?!!\\[CDATA)[^>]*>", "");
                passage(new Usage(
                        node.getName(),
                        message("setting.unknownType", node.getType()),
                        Role.TEXT,
                        StringEscapeUtils.unescapeXml(texts)));
            } else {
                new NodeScan(this, node).read(node.getSettings(), true);
            }
        }
        if (flow instanceof Transformation transformation) {
            transformation.getErrorHandlings().forEach(this::errorHandling);
        }
    }

    /** The parameters are those of the model as it stands now. Their links come first. */
    public Facts facts() {
        Map<String, String> parameters = new HashMap<>();
        flow.getParameters().forEach(each -> parameters.put(each.getName(), each.getDefaultValue()));
        return new Facts(path, flow.getDirectory(), parameters, mentions, links, passages, "");
    }

    /** Changes the model where one of this scan's links stands. */
    public void rewrite(Link link, String folder, String name) {
        writers.get(link).accept(folder, name);
    }

    private void parameter(Parameter parameter) {
        String label = message("setting.parameter", parameter.getName());
        mention(Kind.VARIABLE, parameter.getName(), new Usage("", label, Role.DEFINES, parameter.getDefaultValue()));
        plainText(new Usage("", label, Role.READS, parameter.getDefaultValue()), parameter::setDefaultValue);
    }

    private void connection(Connection connection) {
        String label = message("setting.connection", connection.getName());
        mention(
                Kind.CONNECTION,
                connection.getName(),
                new Usage(
                        "",
                        label,
                        Role.DEFINES,
                        StringUtils.normalizeSpace(String.join(
                                " ", connection.getType(), connection.getServer(), connection.getDatabase()))));
        plainText(new Usage("", label, Role.READS, connection.getDatabase()), connection::setDatabase);
        Stream.of(
                        connection.getServer(),
                        connection.getPort(),
                        connection.getUsername(),
                        connection.getServerName(),
                        connection.getDataTablespace(),
                        connection.getIndexTablespace())
                .forEach(text -> variables(new Usage("", label, Role.READS, text)));
        // A URL or an option may hold a password too.
        Stream.concat(
                        Stream.of(connection.getPassword()),
                        connection.getAttributes().stream().map(ConnectionAttribute::getValue))
                .forEach(text -> secret(new Usage("", label, Role.READS, text)));
    }

    private void logTables() {
        String label = message("setting.logTable");
        for (EObject part : flow.eContents()) {
            if (part instanceof LogTable log) {
                table(
                        label,
                        Role.WRITES,
                        log.getConnection(),
                        log.getSchema(),
                        log.getTable(),
                        log.getFields().stream()
                                .filter(LogField::isEnabled)
                                .map(LogField::getName)
                                .toList());
                Stream.of(log.getSizeLimit(), log.getInterval(), log.getTimeoutDays())
                        .forEach(text -> variables(new Usage("", label, Role.READS, text)));
            }
        }
        table(label, Role.WRITES, flow.getOldLogConnection(), "", flow.getOldLogTable(), List.of());
        if (flow instanceof Transformation dated) {
            table(
                    message("setting.maxDate"),
                    Role.READS,
                    dated.getMaxDateConnection(),
                    "",
                    dated.getMaxDateTable(),
                    List.of(dated.getMaxDateField()));
        }
    }

    private void table(String label, Role role, String connection, String schema, String table, List<String> columns) {
        String name = qualified(schema, table);
        mention(Kind.CONNECTION, connection, new Usage("", label, Role.USES, connection));
        Stream.of(connection, schema, table).forEach(text -> variables(new Usage("", label, Role.READS, text)));
        if (!table.isBlank()) {
            mention(Kind.TABLE, name, new Usage("", label, role, name));
            columns.stream()
                    .filter(column -> !column.isBlank())
                    .map(column -> qualified(name, column))
                    .forEach(column -> mention(Kind.COLUMN, column, new Usage("", label, role, column)));
        }
    }

    private void errorHandling(ErrorHandling handling) {
        String step = handling.getSource() == null ? "" : handling.getSource().getName();
        Stream.of(
                        handling.getCountField(),
                        handling.getDescriptionsField(),
                        handling.getFieldsField(),
                        handling.getCodesField(),
                        handling.getMaxErrors(),
                        handling.getMaxPercent(),
                        handling.getMinPercentRows())
                .forEach(text -> variables(new Usage(step, message("setting.errorHandling"), Role.READS, text)));
    }

    static String qualified(String qualifier, String name) {
        return qualifier.isBlank() ? name.strip() : qualifier.strip() + "." + name.strip();
    }

    void mention(Kind kind, String name, Usage usage) {
        if (!name.isBlank()) {
            mentions.add(new Facts.Mention(kind, name, usage));
        }
    }

    void passage(Usage passage) {
        passages.add(passage);
    }

    void link(Link link, BiConsumer<String, String> writer) {
        links.add(link);
        writers.put(link, writer);
    }

    /** A text that is not declared as a path is one all the same if it starts with the file's own folder. */
    void plainText(Usage usage, Consumer<String> writer) {
        variables(usage);
        Matcher folder = Names.FOLDER_VARIABLE.matcher(usage.text());
        if (folder.lookingAt()
                && Names.hasVariable(folder.group())
                && usage.text().substring(folder.end()).matches("|[/\\\\].*")) {
            link(
                    new Link(
                            usage.role() == Role.READS ? usage.as(Role.USES) : usage,
                            Link.Way.OTHER,
                            "",
                            usage.text(),
                            ""),
                    (_, name) -> writer.accept(name));
        }
    }

    void variables(Usage usage) {
        if (Names.hasVariable(usage.text())) {
            Names.VARIABLE
                    .matcher(usage.text())
                    .results()
                    .forEach(found -> mention(
                            Kind.VARIABLE,
                            Names.variablesIn(found.group()).getFirst(),
                            new Usage(
                                    usage.node(),
                                    usage.setting(),
                                    usage.role(),
                                    Names.lineAt(usage.text(), found.start()))));
        }
    }

    /** Keeps the variables of a text, and nothing else of it. */
    void secret(Usage usage) {
        for (String name : Names.variablesIn(usage.text())) {
            mention(Kind.VARIABLE, name, new Usage(usage.node(), usage.setting(), usage.role(), "${" + name + "}"));
        }
    }
}
