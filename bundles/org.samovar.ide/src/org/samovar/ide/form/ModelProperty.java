package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.convert.Booleans;
import org.samovar.ide.edit.ConnectionEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Flow;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;

/** An attribute of the fixed model, such as a description or a parameter's default. */
public record ModelProperty(EAttribute attribute, String label, Kind kind, String help) implements Property {
    public ModelProperty(EAttribute attribute, String label, Kind kind) {
        this(attribute, label, kind, "");
    }

    @Override
    public String get(EObject object) {
        Object value = object.eGet(attribute);
        return value instanceof Boolean flag ? flag ? "Y" : "N" : Objects.toString(value, "");
    }

    @Override
    public void set(EObject object, String text) {
        if (text.equals(get(object))) {
            return;
        }
        if (attribute == ModelPackage.Literals.NODE__NAME) {
            NodeEdits.rename((Node) object, text);
        } else if (attribute == ModelPackage.Literals.CONNECTION__NAME) {
            ConnectionEdits.rename((org.samovar.model.Connection) object, text);
        } else {
            object.eSet(attribute, kind == Kind.FLAG ? Booleans.isTrue(text) : text);
        }
    }

    @Override
    public Optional<String> objection(EObject object, String text) {
        if (attribute == ModelPackage.Literals.CONNECTION__NAME) {
            boolean taken = object.eContainer() instanceof Flow flow
                    && ConnectionEdits.named(flow, text)
                            .filter(other -> other != object)
                            .isPresent();
            return text.isBlank() || taken ? Optional.of(message("form.connectionNameTaken")) : Optional.empty();
        }
        return attribute == ModelPackage.Literals.NODE__NAME
                ? NodeEdits.objectionToName((Node) object, text)
                : Optional.empty();
    }
}
