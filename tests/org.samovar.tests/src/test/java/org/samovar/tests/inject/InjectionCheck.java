package org.samovar.tests.inject;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Registry;
import org.samovar.engine.inject.Injection;
import org.samovar.engine.inject.InjectionKeys;
import org.samovar.engine.inject.Key;
import org.samovar.engine.inject.Place;
import org.samovar.engine.inject.Template;
import org.samovar.model.Transformation;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Setting;
import org.samovar.model.xml.KettleDocument;
import org.samovar.tests.kit.Ktr;

/**
 * Takes a file of Kettle's injection keys, with the columns type, group and keys. For each type that exists here, it
 * injects values through every key, saves the result and sees that the setting changed.
 */
public final class InjectionCheck {
    static final DeclarationCache DECLARATIONS =
            DeclarationCache.of(Registry.onClassPath(InjectionCheck.class.getClassLoader()));

    private InjectionCheck() {}

    public static void main(String[] arguments) throws IOException {
        List<String> problems = new ArrayList<>();
        Set<String> absent = new TreeSet<>();
        int count = 0;
        int idle = 0;
        Path folder = Files.createTempDirectory("injection");
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        for (String line : lines.subList(1, lines.size())) {
            String[] columns = line.split("\t");
            if (DECLARATIONS.step(columns[0]).isEmpty()) {
                absent.add(columns[0]);
                continue;
            }
            for (String name : columns[2].split(" ")) {
                count++;
                idle += keysOf(columns[0])
                                .find(name)
                                .filter(key -> key.places().isEmpty())
                                .isPresent()
                        ? 1
                        : 0;
                problem(columns[0], name, folder).ifPresent(problems::add);
            }
        }
        Files.deleteIfExists(folder.resolve("main.ktr"));
        Files.delete(folder);
        problems.forEach(System.out::println);
        System.out.println(count + " keys, " + idle + " without effect, " + problems.size()
                + " failures. No such step: " + absent);
        System.exit(count > 0 && problems.isEmpty() ? 0 : 1);
    }

    static InjectionKeys keysOf(String type) {
        return InjectionKeys.of(DECLARATIONS.declaration(DECLARATIONS.step(type).orElseThrow()));
    }

    /** A template with one step, called "it". */
    static Template template(String type, String settings, Path folder) throws IOException {
        Path file = new Ktr().step("it", type, settings).saveIn(folder);
        return new Template(new FlowFile(
                KettleDocument.read(Files.readAllBytes(file), DECLARATIONS).root(),
                Location.of(file),
                Optional.empty()));
    }

    /** The texts at a path, as they come back from the saved file. */
    static List<String> saved(Template template, Place place) {
        Transformation read = (Transformation)
                KettleDocument.read(template.saved("saved"), DECLARATIONS).root();
        Stream<Object> values = Stream.of(read.getSteps().get(0).getSettings());
        for (Setting setting : place.chain()) {
            values = values.map(owner -> ((EObject) owner)
                            .eGet(((EObject) owner)
                                    .eClass()
                                    .getEStructuralFeature(setting.feature().getName())))
                    .flatMap(value -> value instanceof List<?> items ? items.stream() : Stream.ofNullable(value));
        }
        return values.map(value -> value instanceof EObject nested
                        ? nested.eGet(nested.eClass().getEStructuralFeature("leftField"))
                        : value)
                .map(String::valueOf)
                .toList();
    }

    /** Two values must leave two different settings, at each of the key's places. */
    static Optional<String> problem(String type, String name, Path folder) throws IOException {
        Optional<Key> key = keysOf(type).find(name);
        if (key.isEmpty()) {
            return Optional.of(type + " lacks the key " + name);
        }
        for (Place place : key.get().places()) {
            Set<List<String>> results = new HashSet<>();
            for (String sample : samples(key.get(), place.setting())) {
                Template template = template(type, type.equals("DataGrid") ? "<fields><field/></fields>" : "", folder);
                try {
                    template.inject(
                            List.of(new Injection("it", name, "a sample", List.of(Injection.Value.of(sample)), false)));
                } catch (SamovarException e) {
                    return Optional.of(type + ": " + e.getMessage());
                }
                results.add(saved(template, place));
            }
            if (results.size() < 2) {
                return Optional.of(type + ": " + name + " does not change " + place.path());
            }
        }
        return Optional.empty();
    }

    private static List<String> samples(Key key, Setting setting) {
        if (key.places().size() > 1) {
            return List.copyOf(key.words().keySet());
        } else if (setting.nested() != null) {
            return List.of(
                    "<condition><leftvalue>a</leftvalue></condition>",
                    "<condition><leftvalue>b</leftvalue></condition>");
        } else if (setting.valueType().isEnum()) {
            return Stream.of(setting.valueType().getEnumConstants())
                    .map(setting::write)
                    .toList();
        }
        return setting.isBoolean() ? List.of("Y", "N") : List.of("7", "8");
    }
}
