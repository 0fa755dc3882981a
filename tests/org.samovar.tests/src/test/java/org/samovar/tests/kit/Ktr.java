package org.samovar.tests.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.value.Schema;

/** Builds a transformation as Kettle's XML. Each method that adds something returns this object. */
public final class Ktr {
    private final StringBuilder parameters = new StringBuilder();
    private final StringBuilder connections = new StringBuilder();
    private final StringBuilder info = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();
    private final StringBuilder errorHandlers = new StringBuilder();
    private final List<Step> steps = new ArrayList<>();

    private record Step(String name, String type, String settings, int copies, boolean distributes) {
        String xml() {
            return "<step>" + tag("name", name) + tag("type", type) + tag("distribute", distributes ? "Y" : "N")
                    + tag("copies", copies) + "\n" + settings + "\n<GUI><draw>Y</draw></GUI></step>\n";
        }
    }

    /** An element with escaped text. */
    public static String tag(String name, Object text) {
        String escaped = text.toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#xD;");
        return "<" + name + ">" + escaped + "</" + name + ">";
    }

    /** Adds connections, as Kettle's XML. */
    public Ktr connection(String xml) {
        connections.append(xml);
        return this;
    }

    /** Adds tags to the info element. */
    public Ktr info(String xml) {
        info.append(xml);
        return this;
    }

    public Ktr transactional() {
        return info("<unique_connections>Y</unique_connections>");
    }

    public Ktr parameter(String name, String defaultValue) {
        parameters.append("<parameter>" + tag("name", name) + tag("default_value", defaultValue) + "</parameter>\n");
        return this;
    }

    /** Adds a Data grid. A value is null, of the class that its type names, or text in its field's format. */
    public Ktr rows(String name, Schema schema, List<? extends List<?>> rows) {
        return step(name, "DataGrid", Grid.settings(schema, rows));
    }

    public Ktr step(String name, String type, String settings) {
        steps.add(new Step(name, type, settings, 1, true));
        return this;
    }

    /** Runs the step added last in several copies. */
    public Ktr copies(int copies) {
        Step last = steps.removeLast();
        steps.add(new Step(last.name(), last.type(), last.settings(), copies, last.distributes()));
        return this;
    }

    /** Has the step added last copy its rows to its hops, rather than deal them in turn. */
    public Ktr copyingRows() {
        Step last = steps.removeLast();
        steps.add(new Step(last.name(), last.type(), last.settings(), last.copies(), false));
        return this;
    }

    /** Joins each of the steps to the next. */
    public Ktr hops(String... chain) {
        for (int i = 1; i < chain.length; i++) {
            hop(chain[i - 1], chain[i], "Y");
        }
        return this;
    }

    public Ktr disabledHop(String from, String to) {
        return hop(from, to, "N");
    }

    /** The settings are further tags of Kettle's {@code error} element, such as {@code max_errors}. */
    public Ktr errorHop(String from, String to, String settings) {
        errorHandlers.append("<error>" + tag("source_step", from) + tag("target_step", to) + tag("is_enabled", "Y")
                + settings + "</error>\n");
        return hops(from, to);
    }

    /** In the order added. */
    public List<String> stepNames() {
        return steps.stream().map(Step::name).toList();
    }

    public String xml() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<transformation>\n"
                + "<info><name>main</name><parameters>\n" + parameters + "</parameters>" + info + "</info>\n"
                + connections
                + "<order>\n" + hops + "</order>\n"
                + String.join("", steps.stream().map(Step::xml).toList())
                + "<step_error_handling>\n" + errorHandlers + "</step_error_handling>\n</transformation>\n";
    }

    /** Writes main.ktr and returns its path. */
    public Path saveIn(Path folder) {
        try {
            return Files.writeString(folder.resolve("main.ktr"), xml());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Ktr hop(String from, String to, String enabled) {
        hops.append("<hop>" + tag("from", from) + tag("to", to) + tag("enabled", enabled) + "</hop>\n");
        return this;
    }
}
