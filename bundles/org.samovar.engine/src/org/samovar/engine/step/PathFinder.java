package org.samovar.engine.step;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.FileAccess;
import org.samovar.core.value.Field;
import org.samovar.engine.step.common.FieldGuess;

/** A {@link FieldFinder} whose fields have a place in their document, for a setting named {@code path}. */
public interface PathFinder extends FieldFinder {
    /** Samples of text, by the path that leads to them. */
    Map<String, List<String>> findSamples(FileAccess files) throws IOException;

    /** Each field is named as its path. */
    @Override
    default List<Field> findFields(FileAccess files, Conversions conversions) throws IOException {
        return findSamples(files).entrySet().stream()
                .map(each -> FieldGuess.of(each.getKey(), each.getValue(), conversions))
                .toList();
    }
}
