package org.samovar.excel.write;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Drawing;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.FontUnderline;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Picture;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.samovar.core.file.FileAccess;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** The fonts and colours of {@link ExcelOutput}. */
public record Looks(
        @Xml("custom/header_font_name") @Lenient Face headerFont,

        @Xml("custom/header_font_size") @Lenient @Default("10")
        int headerSize,

        @Xml("custom/header_font_bold") boolean headerBold,
        @Xml("custom/header_font_italic") boolean headerItalic,
        @Xml("custom/header_font_underline") @Lenient Underline headerUnderline,
        @Xml("custom/header_font_orientation") @Lenient Turn headerOrientation,

        @Xml("custom/header_alignment") @Lenient @Default("left")
        HorizontalAlignment headerAlignment,

        @Xml("custom/header_font_color") @Initial("black") @Help("A name such as red, dark_blue or grey_25pct.")
        String headerColour,

        @Xml("custom/header_background_color") @Initial("none")
        String headerBackground,

        @Xml("custom/header_row_height") @Lenient @Help("In twentieths of a point.")
        int headerHeight,

        @Xml("custom/header_image") @Expand @Refers(Refers.To.FILE) @Help("A PNG file that stands above the header.")
        String headerImage,

        @Xml("custom/row_font_name") @Lenient Face rowFont,
        @Xml("custom/row_font_size") @Lenient @Default("10") int rowSize,
        @Xml("custom/row_font_color") @Initial("black") String rowColour,
        @Xml("custom/row_background_color") @Initial("none") String rowBackground) {
    static final int USUAL_HEIGHT = 255;
    /** Kettle's names that are not POI's. */
    private static final Map<String, String> COLOURS = Map.of(
            "PERIWINKLE_PERCENT",
            "CORNFLOWER_BLUE",
            "IVORY",
            "LEMON_CHIFFON",
            "DARK_PURPLE",
            "ORCHID",
            "OCEAN_BLUE",
            "ROYAL_BLUE",
            "ICE_BLUE",
            "LIGHT_CORNFLOWER_BLUE",
            "TURQOISE",
            "TURQUOISE",
            "VERY_LIGHT_YELLOW",
            "LIGHT_YELLOW");

    /** The fonts. */
    public enum Face {
        ARIAL,
        COURIER,
        TAHOMA,
        TIMES
    }

    /** The lines below a text. */
    public enum Underline {
        NO,
        SINGLE,
        SINGLE_ACCOUNTING,
        DOUBLE,
        DOUBLE_ACCOUNTING
    }

    /** The directions of a text. */
    public enum Turn {
        HORIZONTAL(0),
        MINUS_45(-45),
        MINUS_90(-90),
        PLUS_45(45),
        PLUS_90(90),
        STACKED(255),
        VERTICAL(255);

        private final short degrees;

        Turn(int degrees) {
            this.degrees = (short) degrees;
        }
    }

    CellStyle ofHeader(Workbook book) {
        CellStyle style = style(book, headerFont, headerSize, headerColour, headerBackground);
        Font font = book.getFontAt(style.getFontIndex());
        font.setBold(headerBold);
        font.setItalic(headerItalic);
        font.setUnderline(FontUnderline.valueOf(headerUnderline == Underline.NO ? "NONE" : headerUnderline.name())
                .getByteValue());
        style.setAlignment(headerAlignment);
        style.setRotation(headerOrientation.degrees);
        return style;
    }

    CellStyle ofRows(Workbook book) {
        return style(book, rowFont, rowSize, rowColour, rowBackground);
    }

    /** Returns the first row below the image, if there is one. */
    int addImage(Sheet sheet, int row, FileAccess files) throws IOException {
        if (headerImage.isEmpty()) {
            return row;
        }
        try (InputStream in = files.resolve(headerImage).read()) {
            int number = sheet.getWorkbook().addPicture(in.readAllBytes(), Workbook.PICTURE_TYPE_PNG);
            Drawing<?> drawing = sheet.createDrawingPatriarch();
            Picture picture = drawing.createPicture(drawing.createAnchor(0, 0, 0, 0, 0, row, 1, row + 1), number);
            picture.resize();
            return picture.getClientAnchor().getRow2() + 1;
        }
    }

    private static CellStyle style(Workbook book, Face face, int size, String colour, String background) {
        Font font = book.createFont();
        font.setFontName(
                List.of("Arial", "Courier New", "Tahoma", "Times New Roman").get(face.ordinal()));
        font.setFontHeightInPoints((short) size);
        colour(colour).ifPresent(font::setColor);
        CellStyle style = book.createCellStyle();
        style.setFont(font);
        colour(background).ifPresent(index -> {
            style.setFillForegroundColor(index);
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        });
        return style;
    }

    private static Optional<Short> colour(String code) {
        String name = code.toUpperCase(Locale.ROOT).replace("PCT", "_PERCENT");
        return Stream.of(IndexedColors.values())
                .filter(each -> each.name().equals(COLOURS.getOrDefault(name, name)))
                .findFirst()
                .map(IndexedColors::getIndex);
    }
}
