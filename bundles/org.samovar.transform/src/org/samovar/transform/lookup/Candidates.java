package org.samovar.transform.lookup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.SetupException;
import org.samovar.engine.memory.Workspace;

/** The texts among which {@link FuzzyMatch} looks. Threads may share it. */
final class Candidates {
    private static final Match NONE = new Match(null, null, -1);

    private final FuzzyMatch settings;
    private final Likeness likeness;
    private final List<String> texts;
    private final List<String> prepared;
    private final Map<String, Integer> bySound = new HashMap<>();
    private final double least;
    private final double most;
    private final Workspace workspace;

    /** The row is that of the lookup step, or -1. */
    record Match(String text, Object measure, int row) {}

    Candidates(FuzzyMatch settings, List<String> texts, Workspace workspace) {
        this.settings = settings;
        this.texts = texts;
        this.workspace = workspace;
        likeness = settings.algorithm();
        least = limit(settings.least(), 0);
        most = limit(settings.most(), likeness.isDistance() ? 5 : 1);
        prepared = texts.stream()
                .map(text -> likeness.prepare(text, settings.caseSensitive()))
                .toList();
        for (int row = 0; likeness.isSound() && row < texts.size(); row++) {
            bySound.putIfAbsent(prepared.get(row), row);
        }
    }

    private static double limit(String text, double ifBlank) {
        try {
            return text.isBlank() ? ifBlank : Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new SetupException("The limit '" + text + "' is no number.", e);
        }
    }

    /** Of equally close texts, the first counts. */
    Match find(String value) {
        workspace.checkRunning();
        if (value == null) {
            return NONE;
        }
        String sought = likeness.prepare(value, settings.caseSensitive());
        if (likeness.isSound()) {
            Integer row = bySound.get(sought);
            return row == null ? NONE : new Match(texts.get(row), sought, row);
        }
        List<String> all = new ArrayList<>();
        int best = -1;
        double bestScore = likeness.isDistance() ? Double.MAX_VALUE : 0;
        for (int row = 0; row < texts.size(); row++) {
            String candidate = prepared.get(row);
            if (likeness.isDistance() && Math.abs(candidate.length() - sought.length()) > Math.min(most, bestScore)) {
                continue;
            }
            double score = likeness.score(candidate, sought);
            if (score >= least && score <= most && !settings.closest()) {
                all.add(texts.get(row));
            } else if (score >= least
                    && score <= most
                    && (likeness.isDistance() ? score < bestScore : score > bestScore)) {
                best = row;
                bestScore = score;
            }
        }
        if (best < 0) {
            return all.isEmpty() ? NONE : new Match(String.join(settings.separator(), all), null, -1);
        }
        return new Match(texts.get(best), likeness.isDistance() ? (Object) (long) bestScore : (Object) bestScore, best);
    }
}
