package org.samovar.tests.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.samovar.model.Flow;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.xml.KettleDocument;

class RandomEditsTest {
    private static final List<String> PIECES =
            List.of("a", "Y", "1", " ", "\n", "\r", "\t", "<", "&amp;", "]]>", "é", "\uD83D\uDE00");

    private final Random random = new Random(11);
    private int names;

    @Test
    void editsAreReadBack() {
        List<String> sources = List.of(
                Samples.TRANSFORMATION,
                Samples.JOB,
                Samples.TRANSFORMATION.replace("\n", "\r\n"),
                Samples.TRANSFORMATION.replaceAll("\n *", ""),
                "<job/>");
        for (int round = 0; round < 150; round++) {
            KettleDocument document = Samples.read(sources.get(round % sources.size()));
            for (int save = 0; save < 4; save++) {
                for (int edits = random.nextInt(15); edits > 0; edits--) {
                    edit(document.root());
                }
                String xml = Samples.write(document);
                KettleDocument again = Samples.read(xml);
                assertEquals(describe(document.root()), describe(again.root()), xml);
                assertEquals(xml, Samples.write(again));
                document = random.nextBoolean() ? again : document;
            }
        }
    }

    private void edit(Flow flow) {
        List<EObject> objects = new ArrayList<>(List.of(flow));
        flow.eAllContents().forEachRemaining(objects::add);
        EObject object = pick(objects);
        EStructuralFeature feature = pick(object.eClass().getEAllStructuralFeatures());
        List<EObject> candidates =
                objects.stream().filter(feature.getEType()::isInstance).toList();
        if (feature.isMany()) {
            editList(object, feature, candidates);
        } else if (feature == ModelPackage.Literals.NODE__NAME) {
            object.eSet(feature, "node " + names++);
        } else if (feature instanceof EReference reference && !reference.isContainment()) {
            object.eSet(feature, candidates.isEmpty() || random.nextInt(4) == 0 ? null : pick(candidates));
        } else if (List.of("condition", "remark").contains(feature.getName()) && random.nextBoolean()) {
            object.eSet(feature, null);
        } else if (!(object instanceof Node)
                || !List.of("type", "settings", "copyNumber").contains(feature.getName())) {
            object.eSet(feature, value(feature));
        }
    }

    private void editList(EObject owner, EStructuralFeature feature, List<EObject> candidates) {
        EList<Object> list = Samples.list(owner, feature.getName());
        int choice = list.isEmpty() ? 0 : random.nextInt(5);
        if (choice <= 1) {
            list.add(random.nextInt(list.size() + 1), value(feature));
        } else if (choice == 2) {
            list.move(random.nextInt(list.size()), random.nextInt(list.size()));
        } else if (choice == 3 && !candidates.isEmpty()) {
            EObject moved = pick(candidates);
            if (!EcoreUtil.isAncestor(moved, owner)) {
                list.add(moved);
            }
        } else if (pick(list) instanceof EObject item) {
            EcoreUtil.delete(item);
        } else {
            list.remove(random.nextInt(list.size()));
        }
    }

    private Object value(EStructuralFeature feature) {
        if (feature.getEType() instanceof EClass type) {
            return create(type);
        } else if (feature.getDefaultValue() instanceof Boolean) {
            return random.nextBoolean();
        } else if (feature.getDefaultValue() instanceof Integer) {
            return random.nextInt(300) - 1;
        }
        // Outside declared settings, an empty tag is read as the default.
        boolean fixed = feature.getEContainingClass().getEPackage() == ModelPackage.eINSTANCE;
        StringBuilder text = new StringBuilder(fixed && !"".equals(feature.getDefaultValue()) ? "x" : "");
        for (int i = random.nextInt(4); i > 0; i--) {
            text.append(pick(PIECES));
        }
        return text.toString();
    }

    private EObject create(EClass type) {
        if (type.getEPackage() != ModelPackage.eINSTANCE) {
            return Declaration.of(type).create();
        }
        EObject object = EcoreUtil.create(type);
        if (object instanceof Node node) {
            node.setName("node " + names++);
            node.setType("Sample");
            node.setSettings(Samples.create(Samples.Sample.class));
        }
        return object;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String describe(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(RandomEditsTest::describe).toList().toString();
        }
        if (!(value instanceof EObject object)) {
            return value instanceof String ? "'" + value + "'" : String.valueOf(value);
        }
        StringBuilder text = new StringBuilder("{");
        for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
            text.append(feature.getName())
                    .append('=')
                    .append(describe(object.eGet(feature)))
                    .append('\n');
        }
        return text.append('}').toString();
    }
}
