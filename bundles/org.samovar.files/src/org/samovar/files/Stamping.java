package org.samovar.files;

import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.TimeStamp;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

/** The date and time that a moved or copied file's name gets. */
public record Stamping(
        @AppliesIf("!usesMask") boolean addDate,
        @AppliesIf("!usesMask") boolean addTime,

        @Xml("SpecifyFormat") @Label("Add the time by a mask")
        boolean usesMask,

        @Xml("date_time_format") @AppliesIf("usesMask") @Help("Such as yyyyMMdd_HHmmss.")
        String mask,

        @Xml("AddDateBeforeExtension") @Label("Add it before the extension")
        boolean beforeExtension) {
    public String apply(String name, EntryRun run) {
        return new TimeStamp(addDate, addTime, usesMask, mask)
                .addTo(name, beforeExtension, run.clock().millis());
    }
}
