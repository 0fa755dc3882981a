package org.samovar.ui.tests;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.junit.jupiter.api.Test;
import org.samovar.ide.check.WorkspaceCheck;
import org.samovar.search.UsagesView;
import org.samovar.search.WorkspaceIndex;
import org.samovar.search.index.FlowIndex;
import org.samovar.search.index.Kind;
import org.samovar.search.index.Query;
import org.samovar.search.move.MovePlan;
import org.samovar.search.move.Moves;
import org.samovar.ui.Ui;

/** Times Find Usages on 1,000 copies of the files below {@code -Dfolder}. No build runs it unasked: see docs/usages.md. */
class UsagesBenchmark extends WorkbenchTest {
    private static final int FILES = 1000;

    @Test
    void findsUsagesAmongAThousandFiles() throws Exception {
        Path root = folder.resolve("large");
        Path last = copyInto(root);
        IProject project = UsagesTest.open(root);
        time("cold index", new Query(Kind.TABLE, "orders"));
        // Opening a project also starts the check of all its files.
        for (String state : List.of("while the files are checked", "idle")) {
            for (Query query : List.of(
                    new Query(Kind.TABLE, "orders"),
                    new Query(Kind.COLUMN, "name"),
                    new Query(Kind.CONNECTION, "db"),
                    new Query(Kind.VARIABLE, "Internal.Transformation.Filename.Directory"),
                    new Query(Kind.PARAMETER, "OUTPUT"),
                    new Query(Kind.FILE, "large"))) {
                time(state, query);
            }
            while (Stream.of(org.eclipse.core.runtime.jobs.Job.getJobManager().find(null))
                    .anyMatch(WorkspaceCheck.class::isInstance)) {
                User.settle(500);
            }
        }
        Files.writeString(
                last, Files.readString(last, StandardCharsets.ISO_8859_1) + "\n", StandardCharsets.ISO_8859_1);
        time("one file changed", new Query(Kind.TABLE, "orders"));
        long start = System.nanoTime();
        MovePlan plan = new MovePlan(
                WorkspaceIndex.INSTANCE.catalog(Map.of()),
                new Moves(Map.of(root.resolve("copy0"), root.resolve("a/b"))));
        System.out.printf(
                ">> planning a folder's move: %d ms, %d files change%n",
                (System.nanoTime() - start) / 1_000_000, plan.rewrites().size());
        project.delete(false, true, null);
    }

    /** Gives the last copy. */
    private static Path copyInto(Path root) throws IOException {
        Path source = Path.of(System.getProperty("folder"));
        try (Stream<Path> all = Files.walk(source)) {
            List<Path> files = all.filter(file -> FlowIndex.isFlowName(file.toString()))
                    .sorted()
                    .toList();
            Path copy = root;
            long bytes = 0;
            for (int i = 0; i < FILES; i++) {
                Path file = files.get(i % files.size());
                copy = root.resolve("copy" + i / files.size()).resolve(source.relativize(file));
                Files.createDirectories(copy.getParent());
                bytes += Files.size(Files.copy(file, copy));
            }
            System.out.printf(">> %d files, %d MB%n", FILES, bytes / 1_000_000);
            return copy;
        }
    }

    /** From the command until the view shows the answer. */
    private static void time(String state, Query query) {
        long start = System.nanoTime();
        User.act(() -> UsagesView.show(query));
        String summary = User.find(
                "the answer",
                () -> Optional.of(((UsagesView) Ui.page().findView(UsagesView.ID)).getContentDescription())
                        .filter(text -> !text.contains("searching")));
        System.out.printf(">> %s: %d ms. %s%n", state, (System.nanoTime() - start) / 1_000_000, summary);
    }
}
