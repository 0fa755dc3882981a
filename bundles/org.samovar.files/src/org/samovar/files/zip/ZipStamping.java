package org.samovar.files.zip;

import org.samovar.engine.entry.TimeStamp;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

/** The date and time that Zip file adds to an archive's name, and Unzip file to each file's. */
public record ZipStamping(
        @Xml("adddate") @AppliesIf("!usesMask") boolean addDate,
        @Xml("addtime") @AppliesIf("!usesMask") boolean addTime,

        @Xml("SpecifyFormat") @Label("Add the time by a mask")
        boolean usesMask,

        @Xml("date_time_format") @AppliesIf("usesMask") @Help("Such as yyyyMMdd_HHmmss.")
        String mask) {
    String apply(String name, long millis) {
        return new TimeStamp(addDate, addTime, usesMask, mask).addTo(name, true, millis);
    }
}
