package org.samovar.text.input;

import java.nio.charset.Charset;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.file.Encodings;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;
import org.samovar.text.input.parse.Delimited;
import org.samovar.text.input.parse.Dialect;
import org.samovar.text.input.parse.FixedWidths;
import org.samovar.text.input.parse.Layout;
import org.samovar.text.input.parse.LineFilter;
import org.samovar.text.input.parse.Outline;
import org.samovar.text.input.parse.Ruler;
import org.samovar.text.input.parse.TextFormat;

/** What the lines of Text file input's files look like. */
public record TextContent(
        @Xml("file/type") @Initial("CSV") FileType fileType,

        @Expand @Initial(";") @AppliesIf("fileType=CSV") @Help("Stands between values. Write a tab as $[09].")
        String separator,

        @Expand @Initial("\"") @AppliesIf("fileType=CSV") String enclosure,

        @Xml("escapechar") @Expand @AppliesIf("fileType=CSV")
        String escape,

        @Initial("Y") boolean header,

        @Xml("nr_headerlines") @Default("1") @Lenient @AppliesIf("header")
        int headerLines,

        boolean footer,

        @Xml("nr_footerlines") @Default("1") @Lenient @AppliesIf("footer")
        int footerLines,

        @Xml("line_wrapped") boolean wrapped,

        @Xml("nr_wraps") @Default("1") @Lenient @Label("Further lines of a row") @AppliesIf("wrapped")
        int wraps,

        @Xml("layout_paged") boolean paged,

        @Xml("nr_lines_per_page") @Default("1") @Initial("80") @Lenient @AppliesIf("paged")
        int linesPerPage,

        @Xml("nr_lines_doc_header")
        @Default("1")
        @Initial("0")
        @Lenient
        @Label("Lines above the first page")
        @AppliesIf("paged")
        int leadingLines,

        @Xml("noempty") @Default("Y") boolean skipEmptyLines,
        @Xml("format") @Initial("mixed") @Lenient LineEnds lineEnds,
        @Expand @Help("Such as UTF-8 or windows-1252.") String encoding,

        @Xml("length") @Lenient @Label("Fixed widths count") @AppliesIf("fileType=FIXED")
        Unit unit) {
    /** How a line is taken apart. */
    public enum FileType {
        CSV,
        @Spelling("Fixed")
        FIXED
    }

    /** Each reads any line end. Mixed also drops a CR within a line. */
    public enum LineEnds {
        @Spelling("mixed")
        MIXED,
        DOS,
        @Spelling("Unix")
        UNIX
    }

    /** What positions and lengths count. */
    public enum Unit {
        @Spelling("Characters")
        CHARACTERS,
        @Spelling("Bytes")
        BYTES
    }

    TextFormat format(List<TextField> fields, List<LineFilter> filters) {
        Charset charset = Encodings.named(encoding);
        Outline outline = new Outline(
                header ? Math.max(1, headerLines) : 0,
                footer ? Math.max(0, footerLines) : 0,
                skipEmptyLines,
                filters,
                wrapped ? Math.max(0, wraps) : 0,
                paged ? Math.max(1, linesPerPage) : 0,
                paged ? leadingLines : 0);
        List<String> names =
                fields.stream().map(field -> field.field().definition().name()).toList();
        Layout layout = fileType == FileType.CSV ? delimited() : fixed(fields, charset);
        return new TextFormat(charset, layout, outline, names, lineEnds == LineEnds.MIXED);
    }

    private Layout delimited() {
        if (separator.isEmpty()) {
            throw new SetupException("No separator is given.");
        }
        return new Delimited(Dialect.of(separator, enclosure, escape, !wrapped && !paged));
    }

    private Layout fixed(List<TextField> fields, Charset charset) {
        int[] starts = new int[fields.size()];
        int[] ends = new int[fields.size()];
        for (int i = 0; i < starts.length; i++) {
            FieldDefinition definition = fields.get(i).field().definition();
            starts[i] = fields.get(i).position();
            ends[i] = (int) Math.min(Integer.MAX_VALUE, (long) starts[i] + definition.length());
            if (starts[i] < 0 || definition.length() < 0) {
                throw new SamovarException("The field '" + definition.name() + "' needs a position and a length.");
            }
        }
        Ruler ruler = unit == Unit.BYTES && !encoding.isEmpty() ? Ruler.ofBytes(charset) : Ruler.ofCharacters();
        return new FixedWidths(starts, ends, ruler, Integer.MAX_VALUE, true);
    }
}
