package org.samovar.text.input.parse;

/**
 * Picks lines by a text that they hold.
 *
 * @param position where the text stands, in any letter case; if negative, anywhere and in the same case
 * @param keeps whether lines with the text are the ones to keep
 * @param endsFile whether a line that this filter drops ends the file
 */
public record LineFilter(String text, int position, boolean keeps, boolean endsFile) {
    boolean matches(String line) {
        return position < 0 ? line.contains(text) : line.regionMatches(true, position, text, 0, text.length());
    }
}
