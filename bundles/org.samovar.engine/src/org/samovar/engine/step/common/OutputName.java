package org.samovar.engine.step.common;

import java.text.SimpleDateFormat;
import java.util.Date;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The settings that name an output file, apart from its extension. */
public record OutputName(
        @Xml("file/name")
        @Expand
        @Refers(Refers.To.FILE)
        @Initial("file")
        @Help("Without its extension.")
        @Label("File")
        String name,

        @Xml("file/split") boolean addCopyNumber,

        @Xml("file/add_date") @AppliesIf("!addFormattedTime")
        boolean addDate,

        @Xml("file/add_time") @AppliesIf("!addFormattedTime")
        boolean addTime,

        @Xml("file/SpecifyFormat") boolean addFormattedTime,

        @Xml("file/date_time_format") @AppliesIf("addFormattedTime") @Help("Such as yyyyMMdd_HHmmss.")
        String timeFormat) {
    /** The name with the time and the copy's number. */
    public String stem(StepContext step) {
        if (name.isEmpty()) {
            throw new SetupException("No file name is given.");
        }
        return name + suffix(step);
    }

    public String suffix(StepContext step) {
        String mask = addFormattedTime && !timeFormat.isEmpty()
                ? timeFormat
                : (addDate ? "_yyyyMMdd" : "") + (addTime ? "_HHmmss" : "");
        return (mask.isEmpty() ? "" : now(mask, step.conversions())) + (addCopyNumber ? "_" + step.copy() : "");
    }

    /** Blank for no extension. */
    public static String dotted(String extension) {
        return extension.isEmpty() ? "" : "." + extension;
    }

    private static String now(String mask, Conversions conversions) {
        try {
            SimpleDateFormat format = new SimpleDateFormat(mask, conversions.locale());
            format.setTimeZone(conversions.timeZone());
            return format.format(new Date());
        } catch (IllegalArgumentException e) {
            throw new SamovarException("'" + mask + "' is no date mask for a file name: " + e.getMessage(), e);
        }
    }
}
