package org.samovar.search.move;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.search.index.Link;
import org.samovar.search.index.Locator;
import org.samovar.search.index.Names;
import org.samovar.search.index.Target;
import org.samovar.search.index.Target.Anchor;

/** Spells one link anew, in its own style, so that it leads to the same file after a move. */
final class Respelling {
    private final Link link;
    private final Target target;
    private final Moves moves;
    private final Locator after;
    private final Path wanted;
    private final Path base;

    /** The new texts of a link. */
    record Texts(String folder, String name) {}

    /** The locator and the folder are those of the link's own file after the move. */
    Respelling(Link link, Target target, Moves moves, Locator after, Path ownFolder) {
        this.link = link;
        this.target = target;
        this.moves = moves;
        this.after = after;
        wanted = moves.apply(target.path());
        base = switch (target.anchor()) {
            case VARIABLE -> after.absolute(target.head()).orElse(target.base());
            case ABSOLUTE -> target.base();
            case OWN_FOLDER, BESIDE -> ownFolder;
            case REPOSITORY, WORKING_FOLDER -> moves.apply(target.base());
        };
    }

    boolean isNeeded() {
        return !isOnOneDrive() || !target.base().relativize(target.path()).equals(base.relativize(wanted));
    }

    private boolean isOnOneDrive() {
        return base.getRoot().equals(wanted.getRoot());
    }

    /** Empty if the style cannot name the new place, or if a variable would have to change. */
    Optional<Texts> texts() {
        if (!isOnOneDrive() || target.anchor() == Anchor.REPOSITORY && !wanted.startsWith(base)) {
            return Optional.empty();
        }
        // Variables after the head are carried along as if they were names.
        Path spelled = Names.hasVariable(target.rest() + target.implied())
                ? moves.apply(
                        target.base().resolve(target.rest() + target.implied()).normalize())
                : wanted;
        String whole = Names.slashed(base.relativize(spelled));
        boolean keepsExtension = whole.endsWith(target.implied());
        if (!keepsExtension && link.way() != Link.Way.CALL_BY_FILE || leavesUsersVariable(whole)) {
            return Optional.empty();
        }
        // An address reads a percent sign as the start of a code.
        return Stream.of(whole, whole.replace("%", "%25"))
                .filter(rest ->
                        after.at(target.anchor(), base, target.head(), rest, "").equals(Optional.of(wanted)))
                .findFirst()
                .map(rest -> texts(
                        keepsExtension
                                ? rest.substring(
                                        0, rest.length() - target.implied().length())
                                : rest));
    }

    /** The way out of such a folder may be another on each machine. */
    private boolean leavesUsersVariable(String rest) {
        return target.anchor() == Anchor.VARIABLE
                && !Names.FOLDER_VARIABLE.matcher(target.head()).find()
                && rest.startsWith("..")
                && !target.rest().startsWith("..");
    }

    private Texts texts(String rest) {
        if (target.anchor() == Anchor.BESIDE) {
            return new Texts(link.folder(), rest);
        }
        String dot = target.rest().startsWith("./") && !rest.startsWith("..") ? "./" : "";
        String text =
                Locator.join(target.head(), dot + rest) + (link.name().endsWith("/") && !rest.isEmpty() ? "/" : "");
        int cut = link.folder().isEmpty() ? -1 : text.lastIndexOf('/');
        String folder = cut < 0
                ? ""
                : text.substring(
                        0, link.folder().endsWith("/") && link.folder().length() > 1 ? cut + 1 : Math.max(1, cut));
        return new Texts(slashesAsTyped(folder), slashesAsTyped(text.substring(cut + 1)));
    }

    private String slashesAsTyped(String text) {
        return link.typed().contains("\\") && !link.name().contains("/") ? text.replace('/', '\\') : text;
    }
}
