package org.samovar.files.zip;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.zip.Deflater;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepRun;
import org.samovar.files.steps.FileActions;

/** One run of {@link ZipFileStep}. Each archive is written once for all its rows of a batch. */
final class Packing implements Operator.Sequential {
    private final ZipFileStep settings;
    private final StepRun run;
    private final Function<Batch, IntFunction<List<String>>> reader;
    /** For each archive of this run, the file behind each entry that it was given. */
    private final Map<String, Map<String, String>> packed = new HashMap<>();

    private final Set<String> written = new HashSet<>();

    private record Item(int row, Location file, String entry, Location moveTo) {}

    Packing(ZipFileStep settings, StepRun run, Function<Batch, IntFunction<List<String>>> reader) {
        this.settings = settings;
        this.run = run;
        this.reader = reader;
    }

    @Override
    public void process(Batch batch, Output out) {
        IntFunction<List<String>> texts = reader.apply(batch);
        Rejects rejects = new Rejects("ZipFile001");
        Map<String, List<Item>> byArchive = new LinkedHashMap<>();
        for (int row = 0; row < batch.size() && (rejects.isEmpty() || run.hasErrorHop()); row++) {
            try {
                Location archive = FileActions.target(texts.apply(row).get(1), settings.createParentFolder(), run);
                Item item = item(row, texts.apply(row), archive);
                byArchive
                        .computeIfAbsent(archive.toString(), _ -> new ArrayList<>())
                        .add(item);
            } catch (IOException e) {
                rejects.add(row, "", SamovarException.describe(e));
            }
        }
        byArchive.forEach((archive, items) -> {
            try {
                pack(run.files().resolve(archive), items);
            } catch (IOException e) {
                items.forEach(item -> rejects.add(item.row, "", SamovarException.describe(e)));
            }
        });
        out.emit(batch, batch, rejects);
    }

    private Item item(int row, List<String> texts, Location archive) throws IOException {
        Location file = FileActions.existingFile(texts.get(0), run);
        FileChanges.requireDistinct(file, archive);
        String base = texts.get(2).isEmpty() ? "" : run.files().resolve(texts.get(2)) + File.separator;
        String path = file.toString().startsWith(base) ? file.toString().substring(base.length()) : file.toString();
        String entry =
                settings.keepPath() ? path.replace(File.separatorChar, '/').replaceFirst("^/+", "") : file.name();
        String earlier =
                packed.computeIfAbsent(archive.toString(), _ -> new HashMap<>()).putIfAbsent(entry, file.toString());
        if (earlier != null && !earlier.equals(file.toString())) {
            throw new IOException("Both " + earlier + " and " + file + " would be " + entry + " in " + archive + ".");
        }
        return new Item(
                row,
                file,
                entry,
                settings.then() == ZipFileStep.Then.IS_MOVED
                        ? FileActions.named(texts.get(3), run).child(file.name())
                        : null);
    }

    private void pack(Location archive, List<Item> items) throws IOException {
        Optional<FileChanges> changes = run.changes();
        if (changes.isEmpty()) {
            return;
        }
        Map<String, Location> files = new LinkedHashMap<>();
        items.forEach(item -> files.put(item.entry, item.file));
        boolean extending = archive.exists() && (settings.extend() || written.contains(archive.toString()));
        changes.get()
                .write(
                        archive,
                        false,
                        true,
                        out -> ZipWriting.write(
                                extending ? archive : null, true, files, Deflater.DEFAULT_COMPRESSION, out));
        written.add(archive.toString());
        for (Item item : items) {
            if (item.moveTo != null && item.file.exists()) {
                changes.get().move(item.file, item.moveTo);
            } else if (settings.then() == ZipFileStep.Then.IS_DELETED) {
                changes.get().delete(item.file);
            }
        }
        if (settings.addToResult()) {
            run.addResultFile(archive);
        }
    }
}
