package org.samovar.model.xml;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SamovarException;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.ModelFactory;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Declarations;

/**
 * A .ktr or .kjb file and its model. The source is kept and edits of the model are patched into it, so what the model
 * does not know survives, and a document without edits is written back byte for byte.
 */
public final class KettleDocument {
    private static final String NEW_TRANSFORMATION = """
            <?xml version="1.0" encoding="UTF-8"?>
            <transformation>
              <info>
                <name/>
                <description/>
                <extended_description/>
                <trans_type>Normal</trans_type>
                <directory>/</directory>
                <parameters/>
              </info>
              <notepads/>
              <order/>
            </transformation>
            """;
    private static final String NEW_JOB = """
            <?xml version="1.0" encoding="UTF-8"?>
            <job>
              <name/>
              <description/>
              <extended_description/>
              <directory>/</directory>
              <parameters/>
              <entries/>
              <hops/>
              <notepads/>
            </job>
            """;

    private final Encoding encoding;
    private final Element source;
    private final Flow root;
    private final DeclarationCache declarations;
    private final Layouts layouts = new Layouts();
    private final Map<EObject, Element> origins = new IdentityHashMap<>();

    private KettleDocument(byte[] bytes, Declarations declarations, boolean anyRoot) {
        encoding = Encoding.of(bytes);
        source = XmlParser.parse(encoding.decode(bytes));
        Element top = source.children.get(0);
        if (top.isNamed("transformation") || anyRoot) {
            root = ModelFactory.eINSTANCE.createTransformation();
        } else if (top.isNamed("job")) {
            root = ModelFactory.eINSTANCE.createJob();
        } else {
            throw new SamovarException("The file starts with <" + top.name + ">, not with <transformation> or <job>");
        }
        this.declarations = DeclarationCache.of(declarations);
        new ModelReader(root, layouts, this.declarations, origins)
                .fill(root, anyRoot && top.isNamed("connection") ? source : top);
    }

    /**
     * Reads a transformation or a job. Tags may be nested 500 deep.
     *
     * @throws SamovarException if it is neither; for bad XML, the message gives line and column
     */
    public static KettleDocument read(byte[] bytes, Declarations declarations) {
        return new KettleDocument(bytes, declarations, false);
    }

    /** Reads a file such as {@code shared.xml}, as a transformation that has nothing but connections. */
    public static KettleDocument readConnections(byte[] bytes) {
        return new KettleDocument(bytes, _ -> Optional.empty(), true);
    }

    public static KettleDocument newTransformation(String name, Declarations declarations) {
        return create(NEW_TRANSFORMATION, name, declarations);
    }

    public static KettleDocument newJob(String name, Declarations declarations) {
        return create(NEW_JOB, name, declarations);
    }

    private static KettleDocument create(String template, String name, Declarations declarations) {
        KettleDocument document = read(template.getBytes(StandardCharsets.UTF_8), declarations);
        document.root.setName(name);
        return document;
    }

    /** A {@link org.samovar.model.Transformation} or a {@link org.samovar.model.Job}. */
    public Flow root() {
        return root;
    }

    /** For each object that was read, the tags inside it that the model does not hold. */
    public Map<EObject, List<UnreadTag>> unreadTags() {
        return UnreadTags.of(origins, layouts);
    }

    /** The file as the model now stands. Edits that were undone leave no trace, even after they were written. */
    public byte[] write() {
        XmlPrinter printer = new XmlPrinter(source, encoding.charset());
        return encoding.encode(printer.print(patched(printer)));
    }

    /** Some steps or entries, hops, notes and error handlings, as Kettle's Spoon puts them on the clipboard. */
    public String copy(Collection<? extends EObject> parts) {
        XmlPrinter printer = new XmlPrinter(source, StandardCharsets.UTF_8);
        return printer.print(Fragments.cut(root, patched(printer).children.get(0), parts));
    }

    /** Reads what {@link #copy} gave, or a whole file. Parts that are moved from there to here keep their unknown tags. */
    public Flow readFragment(String xml) {
        boolean isJob = root instanceof Job;
        Element top = Fragments.asFile(XmlParser.parse(xml.strip()).children.get(0), isJob);
        if (top == null) {
            throw new SamovarException("This XML holds no " + (isJob ? "job entries." : "steps."));
        }
        Flow fragment = (Flow) ModelFactory.eINSTANCE.create(root.eClass());
        new ModelReader(fragment, layouts, declarations, origins).fill(fragment, top);
        return fragment;
    }

    private Element patched(XmlPrinter printer) {
        Element copy = source.copy();
        new ModelWriter(root, layouts, origins, printer).patch(root, copy.children.get(0));
        return copy;
    }
}
