package org.samovar.tests.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a job. Its entries follow START in the order in which they are added, unless hops are given. */
public final class Kjb {
    private static final Map<String, String> CONDITIONS = Map.of(
            ">", "<unconditional>Y</unconditional>",
            "+>", "<unconditional>N</unconditional><evaluation>Y</evaluation>",
            "->", "<unconditional>N</unconditional><evaluation>N</evaluation>");

    private final StringBuilder head = new StringBuilder();
    private final StringBuilder entries = new StringBuilder();
    private final StringBuilder more = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();
    private final List<String> chain = new ArrayList<>(List.of("START"));
    private String schedule = "";

    /** Adds connections, or other tags of the job, as Kettle's XML. */
    public Kjb connection(String xml) {
        more.append(xml);
        return this;
    }

    public Kjb parameter(String name, String defaultValue) {
        head.append("<parameter>" + Ktr.tag("name", name) + Ktr.tag("default_value", defaultValue) + "</parameter>");
        return this;
    }

    /** Further settings of START. */
    public Kjb schedule(String settings) {
        schedule = settings;
        return this;
    }

    public Kjb entry(String name, String type, String settings) {
        entries.append("<entry>" + Ktr.tag("name", name) + Ktr.tag("type", type) + settings + "</entry>\n");
        chain.addAll(List.of(">", name));
        return this;
    }

    /** Names with arrows between them: {@code >} is unconditional, {@code +>} true and {@code ->} false. */
    public Kjb hops(String... namesAndArrows) {
        hops.append(hopsOf(List.of(namesAndArrows)));
        return this;
    }

    public String xml() {
        return "<job><name>main</name><parameters>" + head + "</parameters>" + more + "<entries>\n"
                + "<entry><name>START</name><type>SPECIAL</type><start>Y</start>" + schedule + "</entry>\n"
                + entries + "</entries><hops>\n" + (hops.isEmpty() ? hopsOf(chain) : hops) + "</hops></job>\n";
    }

    public Path saveIn(Path folder) throws IOException {
        return Files.writeString(Files.createDirectories(folder).resolve("main.kjb"), xml());
    }

    private static String hopsOf(List<String> words) {
        StringBuilder xml = new StringBuilder();
        for (int i = 1; i < words.size(); i += 2) {
            xml.append("<hop>" + Ktr.tag("from", words.get(i - 1)) + Ktr.tag("to", words.get(i + 1))
                    + "<enabled>Y</enabled>"
                    + Objects.requireNonNull(CONDITIONS.get(words.get(i)), "An arrow is >, +> or ->") + "</hop>\n");
        }
        return xml.toString();
    }
}
