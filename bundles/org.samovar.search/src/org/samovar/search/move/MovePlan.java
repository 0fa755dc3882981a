package org.samovar.search.move;

import static org.samovar.search.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.model.Flow;
import org.samovar.model.xml.KettleDocument;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.Facts;
import org.samovar.search.index.Link;
import org.samovar.search.index.Locator;
import org.samovar.search.index.Names;
import org.samovar.search.index.Scan;
import org.samovar.search.index.Target;
import org.samovar.search.index.Target.Anchor;
import org.samovar.search.index.Usage;

/** What must change in a workspace's files for a move, and what the user has to look at. It writes nothing. */
public final class MovePlan {
    private final Catalog catalog;
    private final Moves moves;
    private final List<String> movedFiles;
    private final Pattern movedNames;
    private final List<Rewrite> rewrites = new ArrayList<>();
    private final Set<String> doubts = new LinkedHashSet<>();

    /** The content of a file before and after, and the two places of the file. */
    public record Rewrite(Path file, Path movedTo, String name, byte[] before, byte[] after) {}

    public MovePlan(Catalog catalog, Moves moves) throws IOException {
        this.catalog = catalog;
        this.moves = moves;
        movedFiles = Stream.concat(
                        moves.destinations().keySet().stream(),
                        catalog.all().stream().map(Facts::path))
                .filter(path -> !moves.apply(path).equals(path))
                .map(Names::slashed)
                .distinct()
                .toList();
        movedNames = Pattern.compile(moves.destinations().keySet().stream()
                .map(MovePlan::patternOfName)
                .collect(Collectors.joining("|")));
        for (Facts facts : catalog.all()) {
            if (!facts.problem().isEmpty()) {
                doubts.add(message("move.unreadable", catalog.projects().shown(facts.path()), facts.problem()));
                continue;
            }
            noteDoubts(facts);
            if (changes(facts)) {
                rewrite(facts.path());
            }
        }
    }

    /** A folder's name is often a plain word, so it counts only beside a slash. */
    private static String patternOfName(Path moved) {
        String word = Names.word(moved.getFileName().toString(), false).pattern();
        return Files.isDirectory(moved) ? "[/\\\\]" + word + "|" + word + "[/\\\\]" : word;
    }

    public List<Rewrite> rewrites() {
        return rewrites;
    }

    /** A sentence for each reference that is left as it is, and may break. */
    public List<String> doubts() {
        return List.copyOf(doubts);
    }

    /** Whether a file with these facts has a link that the move would break. */
    public boolean changes(Facts facts) {
        Locator before = catalog.locator(facts);
        return facts.links().stream()
                .anyMatch(link -> before.follow(link)
                        .filter(target -> respelling(link, target, facts).isNeeded() || losesRoot(facts, target))
                        .isPresent());
    }

    private Respelling respelling(Link link, Target target, Facts facts) {
        Path place = moves.apply(facts.path());
        return new Respelling(link, target, moves, new Locator(catalog, facts, place), place.getParent());
    }

    /** A file finds the top of an exported repository by the folder that it says it is in. */
    private boolean losesRoot(Facts facts, Target target) {
        return target.anchor() == Anchor.REPOSITORY
                && catalog.locator(facts).exportRoot().equals(Optional.of(target.base()))
                && !moves.apply(target.base())
                        .relativize(moves.apply(facts.path()).getParent())
                        .equals(target.base().relativize(facts.path().getParent()));
    }

    private void rewrite(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        KettleDocument document = KettleDocument.read(content, Ide.DECLARATIONS);
        Scan scan = new Scan(file, document);
        Facts facts = scan.facts();
        Locator before = catalog.locator(facts);
        for (Link link : facts.links()) {
            before.follow(link).ifPresent(target -> {
                // With the new default of a parameter, the links that start with it may be right already.
                Respelling respelling = respelling(link, target, scan.facts());
                if (respelling.isNeeded()) {
                    respelling
                            .texts()
                            .ifPresentOrElse(
                                    texts -> scan.rewrite(link, texts.folder(), texts.name()),
                                    () -> doubts.add(message("move.cannotRespell", place(facts, link.usage()))));
                }
                if (losesRoot(facts, target)) {
                    keepRoot(document.root(), facts, link, moves.apply(target.base()));
                }
            });
        }
        byte[] changed = document.write();
        if (!Arrays.equals(content, changed)) {
            rewrites.add(new Rewrite(file, moves.apply(file), catalog.projects().shown(file), content, changed));
        }
    }

    private void keepRoot(Flow flow, Facts facts, Link link, Path root) {
        Path folder = moves.apply(facts.path()).getParent();
        if (folder.startsWith(root)) {
            flow.setDirectory("/" + Names.slashed(root.relativize(folder)));
        } else {
            doubts.add(message("move.cannotRespell", place(facts, link.usage())));
        }
    }

    private void noteDoubts(Facts facts) {
        Locator locator = catalog.locator(facts);
        boolean leaves = moves.leavesFolder(facts.path());
        for (Link link : facts.links()) {
            Optional<Target> target = locator.follow(link);
            boolean follows = target.filter(each -> !moves.apply(each.path()).equals(each.path()))
                    .isPresent();
            if (!follows
                    && (movedFiles.stream().anyMatch(file -> locator.mayName(link, target, file))
                            || target.isEmpty()
                                    && movedNames.matcher(link.typed()).find())) {
                doubts.add(message("move.unresolved", place(facts, link.usage())));
            }
            if (leaves
                    && target.filter(each -> each.anchor() == Anchor.WORKING_FOLDER)
                            .isPresent()) {
                doubts.add(message("move.workingFolder", place(facts, link.usage())));
            }
            if (leaves && link.isCall() && Flows.kindOf(facts.path()) == FlowKind.JOB) {
                target.flatMap(each -> catalog.factsOf(each.path())).ifPresent(this::noteUsesOfJobsFolder);
            }
        }
        facts.passages().stream()
                .flatMap(passage -> Names.linesWith(movedNames, passage).stream())
                .forEach(line -> doubts.add(message("move.inText", place(facts, line))));
        if (!moves.apply(facts.path()).getParent().equals(facts.path().getParent())) {
            usesOfOwnFolder(facts, locator)
                    .filter(usage -> leaves || usage.text().contains(".."))
                    .forEach(usage -> doubts.add(message("move.ownFolder", place(facts, usage))));
        }
    }

    /** Those that are not the start of a link. */
    private static Stream<Usage> usesOfOwnFolder(Facts facts, Locator locator) {
        List<Link> followed = facts.links().stream()
                .filter(link -> locator.follow(link).isPresent())
                .toList();
        return Stream.concat(facts.mentions().stream().map(Facts.Mention::usage), facts.passages().stream())
                .filter(usage -> followed.stream()
                        .noneMatch(link -> link.usage().node().equals(usage.node())
                                && link.typed().contains(usage.text())))
                .flatMap(usage -> Names.linesWith(Names.FOLDER_VARIABLE, usage).stream());
    }

    private void noteUsesOfJobsFolder(Facts child) {
        child.mentions().stream()
                .filter(mention -> Flows.kindOf(child.path()) != FlowKind.JOB
                        && mention.name().equals("Internal.Job.Filename.Directory"))
                .forEach(mention -> doubts.add(message("move.ownFolder", place(child, mention.usage()))));
    }

    private String place(Facts facts, Usage usage) {
        return message(
                "move.place",
                catalog.projects().shown(facts.path()),
                usage.node().isEmpty() ? usage.setting() : usage.node(),
                usage.text());
    }
}
