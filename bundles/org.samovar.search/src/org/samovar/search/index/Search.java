package org.samovar.search.index;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which usages of a file answer one query. */
final class Search {
    private final Catalog catalog;
    private final Query query;
    private final List<String> parts;
    private final Optional<Path> file;
    private final Pattern word;
    private final Optional<Pattern> tableOfColumn;

    Search(Catalog catalog, Query query) {
        this.catalog = catalog;
        this.query = query;
        parts = Names.parts(query.name());
        file = catalog.projects().pathOf(query.name());
        word = switch (query.kind()) {
            case TABLE, COLUMN -> Names.word(parts.getFirst(), true);
            case CONNECTION -> Names.word(query.name(), true);
            case VARIABLE, PARAMETER -> Names.word(query.name(), false);
            case FILE -> Names.word(query.name().replaceAll("^.*/(?=.)", ""), false);
        };
        tableOfColumn = query.kind() == Kind.COLUMN && parts.size() > 1
                ? Optional.of(Names.word(parts.get(1), true))
                : Optional.empty();
    }

    List<Usage> in(Facts facts) {
        if (query.name().isEmpty() || parts.getFirst().isEmpty() && query.kind() != Kind.FILE) {
            return List.of();
        }
        Locator locator = catalog.locator(facts);
        List<Usage> declared = query.kind() == Kind.FILE
                ? facts.links().stream()
                        .flatMap(link -> linked(link, locator).stream())
                        .toList()
                : facts.mentions().stream()
                        .filter(mention -> matches(mention, locator))
                        .map(Facts.Mention::usage)
                        .toList();
        if (query.kind() == Kind.PARAMETER && !facts.parameters().containsKey(query.name())) {
            return declared.stream()
                    .filter(usage -> usage.role() == Role.PASSES)
                    .toList();
        }
        Set<Usage> seen = declared.stream().map(usage -> usage.as(Role.TEXT)).collect(Collectors.toSet());
        Stream<Usage> inText = facts.passages().stream()
                .filter(passage -> tableOfColumn
                        .map(table -> table.matcher(passage.text()).find())
                        .orElse(true))
                .flatMap(passage -> Names.linesWith(word, passage).stream())
                .filter(usage -> !seen.contains(usage));
        return Stream.concat(declared.stream(), inText).distinct().toList();
    }

    private boolean matches(Facts.Mention mention, Locator locator) {
        if (mention.kind() != (query.kind() == Kind.PARAMETER ? Kind.VARIABLE : query.kind())) {
            return false;
        }
        return isWanted(mention.name())
                || Names.hasVariable(mention.name()) && isWanted(locator.expand(mention.name()));
    }

    private boolean isWanted(String name) {
        return switch (query.kind()) {
            case TABLE, COLUMN -> Names.agree(parts, Names.parts(name));
            case CONNECTION -> name.equalsIgnoreCase(query.name());
            default -> name.equals(query.name());
        };
    }

    private Optional<Usage> linked(Link link, Locator locator) {
        Optional<Target> target = locator.follow(link);
        if (target.filter(each -> isWanted(each.path())).isPresent()
                || link.typed().equals(query.name()) && file.isEmpty()) {
            return Optional.of(link.usage());
        }
        return locator.mayName(link, target, file.map(Names::slashed).orElse(query.name()))
                ? Optional.of(link.usage().as(Role.POSSIBLE))
                : Optional.empty();
    }

    /** A folder stands for all that is in it. */
    private boolean isWanted(Path path) {
        return file.map(path::startsWith).orElseGet(() -> Names.slashed(path).endsWith("/" + query.name()));
    }
}
