package org.samovar.engine.step.common;

import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** Where an input step lists what it was told to ignore. A blank folder gets no files. */
public record ErrorFolders(
        @Xml("line_number_files_destination_directory") @Expand @Refers(Refers.To.FOLDER)
        String badLinesFolder,

        @Xml("line_number_files_extension") @Initial("line") String badLinesExtension,

        @Xml("error_line_files_destination_directory") @Expand @Refers(Refers.To.FOLDER)
        String missingFilesFolder,

        @Xml("error_line_files_extension") @Initial("error") String missingFilesExtension) {}
