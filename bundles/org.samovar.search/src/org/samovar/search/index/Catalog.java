package org.samovar.search.index;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.samovar.core.file.FileAccess;
import org.samovar.ide.Ide;

/** The facts of a workspace at one moment, and the questions that they answer. */
public final class Catalog {
    private final Projects projects;
    private final Map<Path, Facts> byPath = new TreeMap<>();
    private final Map<String, Path> inAnyCase = new HashMap<>();
    private final FileAccess files = Ide.ENGINE.connector().files();

    /** The usages in one file. */
    public record Group(Path file, String name, List<Usage> usages) {}

    /** The files that could not be read are groups too, whose one usage has the reason as its text. */
    public record Answer(Query query, List<Group> groups, List<Group> unreadable, int searched) {
        public int count() {
            return groups.stream().mapToInt(group -> group.usages.size()).sum();
        }
    }

    /** Of two facts about one path, the later count. */
    public Catalog(Projects projects, List<Facts> all) {
        this.projects = projects;
        for (Facts facts : all) {
            byPath.put(facts.path(), facts);
            inAnyCase.put(facts.path().toString().toLowerCase(Locale.ROOT), facts.path());
        }
    }

    public Projects projects() {
        return projects;
    }

    FileAccess files() {
        return files;
    }

    public Collection<Facts> all() {
        return byPath.values();
    }

    public Optional<Facts> factsOf(Path file) {
        return Optional.ofNullable(byPath.get(file));
    }

    /** A run finds a child whatever the letter case of its name. */
    Optional<Path> flowAt(Path path) {
        return Optional.ofNullable(
                byPath.containsKey(path) ? path : inAnyCase.get(path.toString().toLowerCase(Locale.ROOT)));
    }

    public Locator locator(Facts facts) {
        return new Locator(this, facts, facts.path());
    }

    public Answer find(Query query) {
        Search search = new Search(this, query);
        List<Group> groups = new ArrayList<>();
        List<Group> unreadable = new ArrayList<>();
        for (Facts facts : all()) {
            if (!facts.problem().isEmpty()) {
                unreadable.add(group(facts, List.of(new Usage("", "", Role.POSSIBLE, facts.problem()))));
                continue;
            }
            List<Usage> usages = search.in(facts);
            if (!usages.isEmpty()) {
                groups.add(group(facts, usages));
            }
        }
        return new Answer(query, groups, unreadable, byPath.size() - unreadable.size());
    }

    private Group group(Facts facts, List<Usage> usages) {
        return new Group(facts.path(), projects.shown(facts.path()), usages);
    }

    /** The names that are worth asking for, in order. */
    public Map<Kind, List<String>> names() {
        Map<Kind, List<String>> names = new EnumMap<>(Kind.class);
        all().stream()
                .filter(facts -> facts.problem().isEmpty())
                .flatMap(facts -> Stream.concat(Stream.of(fileQuery(facts.path())), namedIn(facts, _ -> true).stream()))
                .distinct()
                .sorted(Comparator.comparing(Query::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(query -> {
                    List<String> known = names.computeIfAbsent(query.kind(), _ -> new ArrayList<>());
                    if (known.isEmpty()
                            || !query.kind().ignoresCase()
                            || !known.getLast().equalsIgnoreCase(query.name())) {
                        known.add(query.name());
                    }
                });
        return names;
    }

    public Query fileQuery(Path file) {
        return new Query(Kind.FILE, projects.shown(file));
    }

    /** What the chosen steps or entries of a file refer to. The blank name stands for the file's own settings. */
    public List<Query> namedIn(Facts facts, Predicate<String> nodes) {
        Locator locator = locator(facts);
        Stream<Query> linked = facts.links().stream()
                .filter(link -> nodes.test(link.usage().node()))
                .map(link -> locator.follow(link)
                        .map(target -> fileQuery(target.path()))
                        .orElseGet(() -> new Query(Kind.FILE, link.typed())));
        Stream<Query> mentioned = facts.mentions().stream()
                .filter(mention -> nodes.test(mention.usage().node()))
                .flatMap(mention -> mention.kind() == Kind.VARIABLE
                                && facts.parameters().containsKey(mention.name())
                        ? Stream.of(new Query(Kind.VARIABLE, mention.name()), new Query(Kind.PARAMETER, mention.name()))
                        : Stream.of(new Query(mention.kind(), mention.name())));
        Stream<Query> inSql = facts.passages().stream()
                .filter(passage -> nodes.test(passage.node()))
                .flatMap(passage -> Names.tablesIn(passage.text()).stream())
                .map(table -> new Query(Kind.TABLE, table));
        return Stream.of(linked, mentioned, inSql)
                .flatMap(each -> each)
                .distinct()
                .sorted(Comparator.comparing(Query::kind))
                .toList();
    }
}
