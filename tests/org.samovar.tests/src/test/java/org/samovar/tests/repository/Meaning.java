package org.samovar.tests.repository;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.engine.sql.Connector;
import org.samovar.model.Flow;
import org.samovar.model.JobEntry;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Declarations;
import org.samovar.model.settings.Setting;
import org.samovar.model.xml.KettleDocument;

/** What a transformation or job means to a run, as lines that can be compared. */
final class Meaning {
    /** What a repository sets itself, or what is only drawn. */
    private static final Set<String> INCIDENTAL =
            Set.of("directory", "status", "createdUser", "createdDate", "modifiedUser", "modifiedDate", "connections");

    private Meaning() {}

    static List<String> of(byte[] xml, Declarations declarations) {
        Flow flow = KettleDocument.read(xml, declarations).root();
        List<String> lines = new ArrayList<>();
        describe(flow, "", lines);
        return lines;
    }

    /** Whether each of the first file's connections is in the second. */
    static boolean keepsConnections(byte[] before, byte[] after) {
        return Connector.connectionsIn(before).stream()
                .allMatch(own -> Connector.connectionsIn(after).stream()
                        .anyMatch(other -> other.name().equalsIgnoreCase(own.name()) && other.isSameAs(own)));
    }

    private static void describe(EObject object, String path, List<String> lines) {
        boolean declared = object.eClass().getEPackage() != ModelPackage.eINSTANCE;
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            Object held = object.eGet(feature);
            List<?> values = held instanceof List<?> list ? list : Collections.singletonList(held);
            if (held instanceof List<?> && feature == ModelPackage.Literals.TRANSFORMATION__ERROR_HANDLINGS) {
                values = ((Transformation) object)
                        .getErrorHandlings().stream()
                                .filter(handling -> handling.getSource() != null)
                                .sorted(Comparator.comparing(
                                        handling -> handling.getSource().getName()))
                                .toList();
            }
            for (int i = 0; i < values.size() && (declared || !INCIDENTAL.contains(feature.getName())); i++) {
                String place = path + "/" + feature.getName() + (feature.isMany() ? i : "");
                Object value = values.get(i);
                if (value instanceof EObject part && part.eContainingFeature() == feature) {
                    describe(part, place, lines);
                } else {
                    add(
                            lines,
                            place,
                            declared
                                    ? bound(Declaration.of(object.eClass()).setting(feature.getName()), value)
                                    : plain(feature, value));
                }
            }
        }
    }

    private static void add(List<String> lines, String place, Object value) {
        if (value != null && !value.equals("")) {
            lines.add(place + " = " + value);
        }
    }

    private static Object bound(Setting setting, Object text) {
        return setting.nested() != null || text == null
                ? null
                : Objects.requireNonNullElse(setting.read((String) text), text);
    }

    private static Object plain(EStructuralFeature feature, Object value) {
        if (value instanceof Node node) {
            return node.getName() + (node instanceof JobEntry entry ? entry.getCopyNumber() : "");
        }
        return feature.getName().startsWith("maxDate") && value.toString().matches("0(\\.0)?") ? "" : value;
    }
}
