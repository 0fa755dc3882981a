package org.samovar.engine.schedule;

import java.util.List;
import java.util.Optional;
import org.samovar.engine.step.DatabaseStep;

/**
 * In a transactional run, a step that shares a table with one after it lets each row go all the way before it takes
 * the next. Otherwise what either sees would depend on the size of the batches.
 */
final class Lockstep {
    private Lockstep() {}

    /** The steps after this one, if its use of a table clashes with one of theirs; otherwise none. */
    static List<Node> followersToAwait(Node node) {
        Optional<DatabaseStep> step =
                node.databaseStep().filter(logic -> logic.use().isPresent());
        if (step.isEmpty() || !node.scope().transactional()) {
            return List.of();
        }
        List<Node> followers = node.followers();
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).followers().stream()
                    .filter(next -> !followers.contains(next))
                    .forEach(followers::add);
        }
        boolean clashes = followers.stream()
                .flatMap(follower -> follower.databaseStep().stream())
                .filter(other -> other.connection().equalsIgnoreCase(step.get().connection()))
                .flatMap(other -> other.use().stream())
                .anyMatch(step.get().use().orElseThrow()::clashesWith);
        return clashes ? followers : List.of();
    }
}
