package org.samovar.files;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.samovar.core.file.Wildcard;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

/** What the entries on result files share. */
public final class ResultFileEntries {
    private ResultFileEntries() {}

    public static List<ResultFile> matching(Result result, String include, String exclude) throws IOException {
        Predicate<String> wanted = Wildcard.of(include, exclude);
        return result.files().list().stream()
                .filter(file -> wanted.test(file.location().name()))
                .toList();
    }

    /** Picks result files by their names. */
    public record Choice(
            @Xml("specify_wildcard") @Label("Only files that match")
            boolean usesWildcard,

            @Expand @AppliesIf("usesWildcard") @Help("A regular expression.")
            String wildcard,

            @Xml("wildcardexclude") @Expand @AppliesIf("usesWildcard") @Help("A regular expression.")
            String excludeWildcard) {
        List<ResultFile> of(Result result) throws IOException {
            return usesWildcard
                    ? matching(result, wildcard, excludeWildcard)
                    : result.files().list();
        }
    }
}
