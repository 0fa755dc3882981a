package org.samovar.flow.reuse;

import org.samovar.engine.entry.ChildReference;
import org.samovar.flow.job.ChildCall;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** How a step names a transformation. */
public record ChildTransformation(
        @Expand @Refers(Refers.To.FILE) @Label("Transformation")
        String filename,

        @Xml("specification_method") @Lenient @Label("Named by") @Refers(Refers.To.WAY_OF_NAMING)
        ChildCall.Method method,

        @Xml("directory_path") @Expand @Refers(Refers.To.REPOSITORY_FOLDER)
        String repositoryFolder,

        @Xml("trans_name") @Expand @Refers(Refers.To.REPOSITORY_OBJECT)
        String repositoryName) {
    public ChildReference reference() {
        return new ChildReference(filename, repositoryFolder, repositoryName, method != ChildCall.Method.FILE);
    }
}
