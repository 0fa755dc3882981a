package org.samovar.ide.form;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.settings.Refers;

/** A value that no single attribute holds. */
public record CustomProperty(
        String label,
        Kind kind,
        Function<EObject, String> reader,
        BiConsumer<EObject, String> writer,
        String help,
        List<String> choices,
        Predicate<EObject> applicable,
        Optional<Refers.To> names)
        implements Property {
    public CustomProperty(
            String label, Kind kind, Function<EObject, String> reader, BiConsumer<EObject, String> writer) {
        this(label, kind, reader, writer, "", List.of(), _ -> true, Optional.empty());
    }

    public CustomProperty withHelp(String text) {
        return new CustomProperty(label, kind, reader, writer, text, choices, applicable, names);
    }

    public CustomProperty withChoices(List<String> all) {
        return new CustomProperty(label, kind, reader, writer, help, all, applicable, names);
    }

    public CustomProperty onlyIf(Predicate<EObject> test) {
        return new CustomProperty(label, kind, reader, writer, help, choices, test, names);
    }

    public CustomProperty naming(Refers.To what) {
        return new CustomProperty(label, kind, reader, writer, help, choices, applicable, Optional.of(what));
    }

    @Override
    public String get(EObject object) {
        return reader.apply(object);
    }

    @Override
    public void set(EObject object, String text) {
        if (!text.equals(get(object))) {
            writer.accept(object, text);
        }
    }

    @Override
    public boolean applies(EObject object) {
        return applicable.test(object);
    }

    @Override
    public boolean refersTo(Refers.To what) {
        return names.equals(Optional.of(what));
    }
}
