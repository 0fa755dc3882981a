package org.samovar.repository;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Connector;
import org.samovar.model.settings.Declarations;
import org.samovar.model.xml.Tag;
import org.samovar.repository.mapping.StoredFlow;

/** Moves transformations and jobs between a repository and files: .ktr, .kjb, or Kettle's XML export of many. */
public final class Transfer {
    private Transfer() {}

    /** A transformation or job, and where its file says that it belongs. */
    public record Part(Item item, byte[] xml) {}

    /** The objects of a file, each in the folder that it names below the given one. The name serves one that has none. */
    public static List<Part> read(byte[] file, String fileName, String folder) {
        Tag top = Tag.read(file);
        if (!top.name().equalsIgnoreCase("repository")) {
            return List.of(new Part(new Item(folder, fileName.replaceFirst("\\.[^.]*$", ""), kindOf(top)), file));
        }
        return Stream.concat(top.all("transformations/transformation").stream(), top.all("jobs/job").stream())
                .map(flow -> {
                    Tag head = flow.all(kindOf(flow) == FlowKind.JOB ? "." : "info").stream()
                            .findFirst()
                            .orElse(flow);
                    String path = ("/" + folder + "/" + head.text("directory"))
                            .replaceAll("/+", "/")
                            .replaceFirst("(?<=.)/$", "");
                    return new Part(new Item(path, head.text("name"), kindOf(flow)), flow.write());
                })
                .toList();
    }

    /** One object as a file, with only the connections that it names. */
    public static byte[] export(Store store, Item item, Declarations declarations) throws IOException {
        return exported(store, item, declarations).write();
    }

    /** All objects below a folder, as Kettle's export. */
    public static byte[] exportAll(Store store, String folder, Declarations declarations) throws IOException {
        Tag all = Tag.create("repository");
        Tag transformations = all.add("transformations");
        Tag jobs = all.add("jobs");
        for (Item item : store.listAll(folder)) {
            (item.kind() == FlowKind.JOB ? jobs : transformations).add(exported(store, item, declarations));
        }
        return all.write();
    }

    /** The names of a file's connections that the repository defines in another way. */
    public static List<String> otherConnections(Store store, byte[] xml) throws IOException {
        List<ConnectionSpec> shared = Connector.connectionsIn(store.sharedConnections());
        return Connector.connectionsIn(xml).stream()
                .filter(own -> shared.stream()
                        .anyMatch(other -> other.name().equalsIgnoreCase(own.name()) && !other.isSameAs(own)))
                .map(ConnectionSpec::name)
                .toList();
    }

    /** A type that a database repository gave only as its rows, so that no file can hold it. */
    public static Optional<String> unwritableType(byte[] xml, Declarations declarations) {
        return StoredFlow.unknownType(Tag.read(xml), declarations);
    }

    private static Tag exported(Store store, Item item, Declarations declarations) throws IOException {
        Tag flow = Store.named(item, store.read(item).orElseThrow(() -> new IOException("There is no " + item + ".")));
        Optional<String> unknown = StoredFlow.unknownType(flow, declarations);
        if (unknown.isPresent()) {
            throw new IOException("The " + item + " uses the unknown type " + unknown.get()
                    + ", whose settings cannot be written as XML.");
        }
        if (store instanceof DatabaseRepository) {
            List<Tag> others = flow.children().stream()
                    .filter(child -> !child.name().equals("connection"))
                    .toList();
            flow.all("connection").stream()
                    .filter(connection -> others.stream().noneMatch(other -> mentions(other, connection.text("name"))))
                    .forEach(flow::remove);
        }
        return flow;
    }

    private static boolean mentions(Tag element, String name) {
        return element.text().equalsIgnoreCase(name)
                || element.text().contains("\"" + name + "\"")
                || element.children().stream().anyMatch(child -> mentions(child, name));
    }

    private static FlowKind kindOf(Tag flow) {
        return Stream.of(FlowKind.values())
                .filter(kind -> flow.name().equalsIgnoreCase(kind.toString()))
                .findFirst()
                .orElseThrow(() -> new SamovarException(
                        "The file holds no transformation, job or repository export: it starts with <" + flow.name()
                                + ">."));
    }
}
