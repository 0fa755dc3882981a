package org.samovar.engine.entry;

import java.text.SimpleDateFormat;
import org.samovar.core.SamovarException;

/** The date and time that an entry adds to a file's name. */
public record TimeStamp(boolean addDate, boolean addTime, boolean usesMask, String mask) {
    /** The name with the stamp at its end, or before its last dot. */
    public String addTo(String name, boolean beforeExtension, long millis) {
        int dot = name.lastIndexOf('.');
        int at = beforeExtension && dot > name.lastIndexOf('/') ? dot : name.length();
        return name.substring(0, at) + text(millis, "HHmmssSSS") + name.substring(at);
    }

    String text(long millis, String timeMask) {
        String pattern =
                usesMask && !mask.isEmpty() ? mask : (addDate ? "_yyyyMMdd" : "") + (addTime ? "_" + timeMask : "");
        try {
            return pattern.isEmpty() ? "" : new SimpleDateFormat(pattern).format(millis);
        } catch (IllegalArgumentException e) {
            throw new SamovarException("'" + mask + "' is not a date mask: " + e.getMessage(), e);
        }
    }
}
