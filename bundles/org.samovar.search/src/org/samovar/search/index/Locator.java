package org.samovar.search.index;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Flows;
import org.samovar.search.index.Target.Anchor;

/** Follows the links of one file as a run would, as far as that can be told without one. */
public final class Locator {
    /** Kettle's Spoon puts this before the paths of Copy files. */
    private static final Pattern MARK = Pattern.compile("(?:[A-Z]+[_-](?:SOURCE|DEST)[_-](?:URL|FILE)-\\d+-)?");

    private static final Pattern ROOT = Pattern.compile("(?:file:)?/+(?:[A-Za-z]:/)?|[A-Za-z]:/");

    private final Catalog catalog;
    private final Facts facts;
    private final Path folder;
    private final Variables variables;

    /** The place is that of the file, now or after a move. */
    public Locator(Catalog catalog, Facts facts, Path place) {
        this.catalog = catalog;
        this.facts = facts;
        folder = place.getParent();
        variables = catalog.projects().variables().child();
        String own = Flows.kindOf(place) == FlowKind.JOB ? "Internal.Job." : "Internal.Transformation.";
        String address = Location.of(folder).uri();
        variables.set("Internal.Entry.Current.Directory", address);
        variables.set(own + "Filename.Directory", address);
        // A parameter without a default gets its value from the caller.
        facts.parameters().forEach((name, value) -> variables.set(name, value.isEmpty() ? null : value));
    }

    public String expand(String text) {
        try {
            return variables.expand(text);
        } catch (SamovarException _) {
            return text;
        }
    }

    /** Empty for a server's file, and where only a run knows the folder that the link starts from. */
    public Optional<Target> follow(Link link) {
        String typed = link.typed().replace('\\', '/');
        Matcher mark = MARK.matcher(typed);
        String marked = mark.lookingAt() ? mark.group() : "";
        String text = typed.substring(marked.length());
        String first = StringUtils.substringBefore(text, "/");
        String expanded = expand(text).replace('\\', '/');
        boolean isAbsolute = ROOT.matcher(expanded).lookingAt();
        if (Names.hasVariable(first) && Names.hasVariable(expand(first)) || !isAbsolute && expanded.contains(":")) {
            return Optional.empty();
        }
        List<Target> tries = new ArrayList<>();
        if (isAbsolute) {
            Matcher root = ROOT.matcher(text);
            String head = root.lookingAt() ? root.group() : first;
            absolute(head)
                    .flatMap(base -> target(
                            link,
                            head.endsWith("/") ? Anchor.ABSOLUTE : Anchor.VARIABLE,
                            base,
                            marked + head,
                            StringUtils.stripStart(text.substring(head.length()), "/")))
                    .ifPresent(tries::add);
        } else if (link.isCall()) {
            target(link, Anchor.OWN_FOLDER, folder, marked, text).ifPresent(tries::add);
        }
        Optional<Target> literal = tries.stream().findFirst();
        if (!link.isCall() && isAbsolute) {
            return literal;
        }
        return Stream.concat(tries.stream(), guesses(link, marked, text, expanded))
                .flatMap(each -> existing(link, each).stream())
                .findFirst()
                .or(() -> literal.filter(
                        each -> each.anchor() != Anchor.ABSOLUTE || link.way() != Link.Way.CALL_BY_NAME));
    }

    private Stream<Target> guesses(Link link, String mark, String text, String expanded) {
        if (expanded.startsWith("file:")) {
            return Stream.empty();
        }
        if (!link.isCall()) {
            return ancestors().reversed().stream()
                    .flatMap(base -> target(link, Anchor.WORKING_FOLDER, base, mark, text).stream());
        }
        Stream<Path> roots = Stream.of(
                        catalog.projects().repositories().stream().filter(folder::startsWith),
                        exportRoot().stream(),
                        ancestors().stream())
                .flatMap(each -> each);
        String head = text.startsWith("/") ? "/" : "";
        return Stream.concat(
                roots.flatMap(
                        base -> target(link, Anchor.REPOSITORY, base, head, text.substring(head.length())).stream()),
                link.folder().isEmpty()
                        ? Stream.empty()
                        : target(link, Anchor.BESIDE, folder, "", link.name()).stream());
    }

    /** From the project's folder down to that of the file. */
    private List<Path> ancestors() {
        Path root = catalog.projects().rootOf(folder).orElse(folder);
        return Stream.iterate(folder, each -> each != null && each.startsWith(root), Path::getParent)
                .toList()
                .reversed();
    }

    /** The top of the repository, if the file is in the folder that it says it is in. */
    public Optional<Path> exportRoot() {
        Path root = folder;
        for (int i = StringUtils.split(facts.directory(), '/').length; i > 0 && root != null; i--) {
            root = root.getParent();
        }
        return Optional.ofNullable(root);
    }

    private Optional<Target> existing(Link link, Target target) {
        Optional<Path> found = link.isCall() ? catalog.flowAt(target.path()) : Optional.empty();
        return found.or(() -> Optional.of(target.path()).filter(Files::exists))
                .map(path -> new Target(
                        path, target.anchor(), target.base(), target.head(), target.rest(), target.implied()));
    }

    private Optional<Target> target(Link link, Anchor anchor, Path base, String head, String rest) {
        String implied = link.isCall() && FlowIndex.isFlowName(expand(head + rest)) ? "" : link.extension();
        return at(anchor, base, head, rest, implied).map(path -> new Target(path, anchor, base, head, rest, implied));
    }

    /** Where a text of these parts leads. */
    public Optional<Path> at(Anchor anchor, Path base, String head, String rest, String extension) {
        if (anchor == Anchor.VARIABLE || anchor == Anchor.ABSOLUTE) {
            return absolute(join(head, rest) + extension);
        }
        try {
            return Optional.of(
                    base.resolve(StringUtils.stripStart(expand(rest + extension).replace('\\', '/'), "/"))
                            .normalize());
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    public static String join(String head, String rest) {
        return rest.isEmpty() || head.endsWith("/") || MARK.matcher(head).matches() ? head + rest : head + "/" + rest;
    }

    /** Empty unless the text is the path or address of a local file. */
    public Optional<Path> absolute(String text) {
        String expanded = expand(MARK.matcher(text).replaceFirst("")).replace('\\', '/');
        try {
            return ROOT.matcher(expanded).lookingAt()
                    ? catalog.files().resolve(expanded).localPath().map(Path::normalize)
                    : Optional.empty();
        } catch (IOException | SamovarException _) {
            return Optional.empty();
        }
    }

    /** Whether a link that does not plainly lead to that file could do so in some run. */
    public boolean mayName(Link link, Optional<Target> target, String file) {
        if (target.filter(Target::isExact).isPresent()) {
            return link.way() == Link.Way.FILE
                    && !FlowIndex.isFlowName(file)
                    && Names.slashed(target.get().path()).equals(StringUtils.substringBeforeLast(file, "/"));
        }
        String text = expand(link.typed()).replace('\\', '/');
        String known = target.map(each -> Names.slashed(each.path())).orElse(text);
        String name = target.isPresent() && file.contains("/") ? known : known.substring(known.lastIndexOf('/') + 1);
        String[] literals = Names.VARIABLE.split(name, -1);
        if (link.isCall()
                ? !StringUtils.right(file, link.extension().length()).equalsIgnoreCase(link.extension())
                : String.join("", literals).isEmpty()) {
            return false;
        }
        String pattern = Stream.of(literals).map(Pattern::quote).collect(Collectors.joining(".*"));
        return file.matches("(?i)(.*/)?" + pattern + "(" + Pattern.quote(link.extension()) + ")?");
    }
}
