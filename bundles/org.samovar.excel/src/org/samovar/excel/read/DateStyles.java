package org.samovar.excel.read;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TimeZone;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;

/** Knows which cell styles of a workbook show dates, and turns their numbers into dates. */
final class DateStyles {
    private final Map<Integer, String> formats = new HashMap<>();
    private final BitSet dates = new BitSet();
    private final TimeZone zone;
    private int styles;
    private boolean from1904;

    DateStyles(TimeZone zone) {
        this.zone = zone;
    }

    void addFormat(int id, String code) {
        formats.put(id, code);
    }

    /** After the formats. The built-in ones from 27 to 36 and from 50 to 58 are East Asian dates. */
    void addStyle(int formatId) {
        String code = formats.getOrDefault(formatId, BuiltinFormats.getBuiltinFormat(formatId));
        boolean asian = !formats.containsKey(formatId)
                && (formatId >= 27 && formatId <= 36 || formatId >= 50 && formatId <= 58);
        dates.set(styles++, asian || DateUtil.isADateFormat(formatId, code));
    }

    void countFrom1904(boolean value) {
        from1904 = value;
    }

    void put(int column, double number, int style, Book.Cells cells) {
        cells.number(column, number, dates.get(style) ? DateUtil.getJavaDate(number, from1904, zone) : null);
    }
}
