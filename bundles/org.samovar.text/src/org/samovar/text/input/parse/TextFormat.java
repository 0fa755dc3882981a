package org.samovar.text.input.parse;

import java.nio.charset.Charset;
import java.util.List;

/**
 * How a text file holds its rows.
 *
 * @param names the fields that are read from each record
 * @param dropsStrayReturns whether a CR that no LF follows is dropped, rather than ending a line
 */
public record TextFormat(
        Charset charset, Layout layout, Outline outline, List<String> names, boolean dropsStrayReturns) {}
