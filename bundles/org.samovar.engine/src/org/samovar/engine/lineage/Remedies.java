package org.samovar.engine.lineage;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.samovar.engine.Inspection;
import org.samovar.engine.Remedy;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.model.Flow;
import org.samovar.model.ModelFactory;
import org.samovar.model.Node;
import org.samovar.model.Parameter;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Refers;

/** Makes the edit that a remedy stands for. */
public final class Remedies {
    private Remedies() {}

    /**
     * @param inspection of the model as it stands, with the remedy among its findings
     * @param declarations those of the model
     */
    public static void apply(Remedy remedy, Node node, Inspection inspection, DeclarationCache declarations) {
        Inspection.Fields fields = inspection.fieldsOf(node.getName());
        switch (remedy.kind()) {
            case SORT -> sort(remedy, (Step) node, fields, declarations);
            case OTHER_FIELD ->
                Mentions.of((Step) node, UnaryOperator.identity()).stream()
                        .filter(mention -> mention.name().equals(remedy.subject()) && isMissing(mention, fields))
                        .forEach(mention -> mention.place()
                                .set(mention.textWith(remedy.names().getFirst())));
            case PARAMETER -> {
                Parameter parameter = ModelFactory.eINSTANCE.createParameter();
                parameter.setName(remedy.subject());
                ((Flow) node.eContainer()).getParameters().add(parameter);
            }
        }
    }

    /** Of a join's two keys of one name, only one may be wrong. */
    private static boolean isMissing(Mention mention, Inspection.Fields fields) {
        if (mention.role() == Role.INFO) {
            return fields.info().entrySet().stream()
                    .anyMatch(side -> mention.infoSteps().stream().anyMatch(side.getKey()::equalsIgnoreCase)
                            && side.getValue().find(mention.name()) < 0);
        }
        return mention.role() == Role.INPUT
                && (fields.input().find(mention.name()) < 0
                        || mention.refers().filter(Refers::afterRenames).isPresent());
    }

    private static void sort(Remedy remedy, Step step, Inspection.Fields fields, DeclarationCache declarations) {
        Transformation model = (Transformation) step.eContainer();
        List<String> sources = model.getHops().stream()
                .filter(hop -> hop.getTo() == step && hop.getFrom() != null)
                .map(hop -> hop.getFrom().getName())
                .filter(name -> remedy.subject().isEmpty()
                        ? !fields.info().containsKey(name)
                        : name.equalsIgnoreCase(remedy.subject()))
                .toList();
        List<Map<String, String>> keys = remedy.names().stream()
                .map(key -> Map.of("name", key, "ascending", "Y", "caseSensitive", "Y"))
                .toList();
        String name = Insertion.unusedName(model, "Sort by " + String.join(", ", remedy.names()));
        new Insertion(name, sources, step.getName(), Insertion.Kind.SORT, keys, declarations).applyTo(model);
    }
}
