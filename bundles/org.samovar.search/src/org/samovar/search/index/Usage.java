package org.samovar.search.index;

/**
 * A place in a file, and what happens there.
 *
 * @param node the step or entry; blank for the settings of the file itself
 * @param setting its label
 */
public record Usage(String node, String setting, Role role, String text) {
    Usage as(Role other) {
        return new Usage(node, setting, other, text);
    }
}
