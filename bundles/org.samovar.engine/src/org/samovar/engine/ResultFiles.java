package org.samovar.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The files of a result, each once, in the order in which they were first listed. It never changes, and shares its
 * past with the lists that it was made from, so that a loop which adds a file each time round takes linear time.
 */
public final class ResultFiles {
    public static final ResultFiles NONE = new ResultFiles(null, null, 0, 0);

    private static final int SLACK = 32;

    private final ResultFiles earlier;
    private final ResultFile latest;
    private final int length;
    private final int distinctWhenCounted;

    private ResultFiles(ResultFiles earlier, ResultFile latest, int length, int distinctWhenCounted) {
        this.earlier = earlier;
        this.latest = latest;
        this.length = length;
        this.distinctWhenCounted = distinctWhenCounted;
    }

    public static ResultFiles of(List<ResultFile> listed) {
        ResultFiles files = NONE;
        for (ResultFile file : listed) {
            files = new ResultFiles(files, file, files.length + 1, listed.size());
        }
        return files;
    }

    public ResultFiles plus(ResultFile file) {
        ResultFiles longer = new ResultFiles(this, file, length + 1, distinctWhenCounted);
        return length > 2 * distinctWhenCounted + SLACK ? of(longer.list()) : longer;
    }

    public ResultFiles plus(ResultFiles others) {
        ResultFiles all = this;
        for (ResultFile file : others.since(this)) {
            all = all.plus(file);
        }
        return all;
    }

    public ResultFiles without(List<ResultFile> unwanted) {
        Set<String> addresses =
                unwanted.stream().map(file -> file.location().uri()).collect(Collectors.toSet());
        return of(list().stream()
                .filter(file -> !addresses.contains(file.location().uri()))
                .toList());
    }

    public List<ResultFile> list() {
        Map<String, ResultFile> byAddress = new LinkedHashMap<>();
        for (ResultFile file : since(NONE)) {
            byAddress.put(file.location().uri(), file);
        }
        return List.copyOf(byAddress.values());
    }

    private Deque<ResultFile> since(ResultFiles start) {
        Deque<ResultFile> files = new ArrayDeque<>();
        for (ResultFiles link = this; link != start && link != NONE; link = link.earlier) {
            files.addFirst(link.latest);
        }
        return files;
    }
}
