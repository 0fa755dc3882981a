package org.samovar.ide;

import static org.samovar.ide.Messages.message;

import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.engine.FlowKind;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.Special;
import org.samovar.engine.step.ReferenceRow;
import org.samovar.engine.step.Step.Category;
import org.samovar.engine.step.TypeHeading;
import org.samovar.model.ModelFactory;
import org.samovar.model.Node;
import org.samovar.model.Step;

/**
 * A kind of step or job entry, as the palette offers it.
 *
 * @param key tells it from all others of its kind, and names its icon
 * @param id as in Kettle's XML
 */
public record NodeType(
        FlowKind kind,
        String key,
        String id,
        String name,
        Enum<?> category,
        String summary,
        Class<? extends Record> declaration) {
    /** Kettle stores this entry as a Start that does not start. */
    private static final String DUMMY_ENTRY = "DUMMY";

    /** By category, and then by name. A type with several ids comes once. */
    public static List<NodeType> all(FlowKind kind) {
        Map<Class<?>, NodeType> byClass = new LinkedHashMap<>();
        for (String id : ids(kind)) {
            find(kind, id).ifPresent(type -> byClass.putIfAbsent(type.declaration, type));
        }
        List<NodeType> types = new ArrayList<>(byClass.values());
        if (kind == FlowKind.JOB) {
            types.add(dummy());
        }
        types.sort(Comparator.comparing(NodeType::rank).thenComparing(NodeType::name));
        return types;
    }

    /** Empty if no installed bundle has its type. */
    public static Optional<NodeType> of(Node node) {
        if (Flows.isDummyEntry(node)) {
            return Optional.of(dummy());
        }
        return find(node instanceof Step ? FlowKind.TRANSFORMATION : FlowKind.JOB, node.getType());
    }

    private static Optional<NodeType> find(FlowKind kind, String id) {
        return declarationOf(kind, id).map(type -> {
            TypeHeading heading = TypeHeading.of(type);
            return new NodeType(
                    kind,
                    id,
                    id,
                    heading.name().shown(),
                    heading.category(),
                    heading.summary().shown(),
                    type);
        });
    }

    private static Optional<Class<? extends Record>> declarationOf(FlowKind kind, String id) {
        return kind == FlowKind.JOB ? Ide.REGISTRY.jobEntry(id) : Ide.REGISTRY.step(id);
    }

    private static Set<String> ids(FlowKind kind) {
        return kind == FlowKind.JOB ? Ide.REGISTRY.entryIds() : Ide.REGISTRY.stepIds();
    }

    /** Each that a file may have for it. */
    public List<String> ids() {
        return ids(kind).stream()
                .filter(each -> declarationOf(kind, each).orElseThrow() == declaration)
                .toList();
    }

    /** The settings that the reference lists. */
    public List<ReferenceRow> reference() {
        return key.equals(DUMMY_ENTRY) ? List.of() : ReferenceRow.allOf(Ide.DECLARATIONS.declaration(declaration));
    }

    public boolean isInput() {
        return category == Category.INPUT;
    }

    /** Whether a file that it names may not exist yet. */
    public boolean makesFiles() {
        return category == Category.OUTPUT || category == Entry.Category.FILES;
    }

    private static NodeType dummy() {
        return new NodeType(
                FlowKind.JOB,
                DUMMY_ENTRY,
                "SPECIAL",
                message("dummy.name"),
                Entry.Category.GENERAL,
                message("dummy.summary"),
                Special.class);
    }

    private int rank() {
        return category.ordinal();
    }

    /** An SVG file beside the type's class, or null. */
    public URL icon() {
        return declaration.getResource(key.equals(DUMMY_ENTRY) ? "Dummy.svg" : declaration.getSimpleName() + ".svg");
    }

    /** With its initial settings, and in no flow yet. */
    public Node create() {
        Node node =
                kind == FlowKind.JOB ? ModelFactory.eINSTANCE.createJobEntry() : ModelFactory.eINSTANCE.createStep();
        node.setType(id);
        node.setName(name);
        node.setDrawn(true);
        EObject settings = Ide.DECLARATIONS.declaration(declaration).create();
        if (key.equals(DUMMY_ENTRY)) {
            settings.eSet(settings.eClass().getEStructuralFeature("start"), "N");
            settings.eSet(settings.eClass().getEStructuralFeature("dummy"), "Y");
        }
        node.setSettings(settings);
        return node;
    }

    /** Those that match, the best first: by the start of the name, by words in the name, by the summary. */
    public static List<NodeType> search(List<NodeType> types, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        List<Predicate<NodeType>> tests = List.of(
                type -> type.name.equalsIgnoreCase(wanted),
                type -> type.name.toLowerCase(Locale.ROOT).startsWith(wanted),
                type -> holdsWords(type.name, wanted),
                type -> holdsWords(type.name + " " + type.id + " " + type.summary, wanted));
        return tests.stream()
                .flatMap(test -> types.stream().filter(test))
                .distinct()
                .toList();
    }

    private static boolean holdsWords(String text, String words) {
        return Stream.of(words.split("\\s+")).allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
