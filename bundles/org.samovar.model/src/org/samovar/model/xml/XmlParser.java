package org.samovar.model.xml;

import java.util.HashSet;
import java.util.Set;
import org.samovar.core.SamovarException;

/**
 * Checks that XML is well-formed and cuts it into {@link Element}s. The JDK's parsers report no exact positions, so
 * they cannot keep the source, and they are slow to load.
 */
final class XmlParser {
    static final int MAX_DEPTH = 500;

    private final String source;

    /** The source and a closing zero, which no loop passes. */
    private final char[] chars;

    private int at;

    private XmlParser(String source) {
        this.source = source;
        chars = new char[source.length() + 1];
        source.getChars(0, source.length(), chars, 0);
    }

    /** An element without tags whose only child is the root. */
    static Element parse(String source) {
        return new XmlParser(source).document();
    }

    static SamovarException error(String source, int offset, String problem) {
        String before = source.substring(0, offset).replace("\r\n", "\n").replace('\r', '\n');
        int line = before.length() - before.replace("\n", "").length() + 1;
        int column = before.length() - before.lastIndexOf('\n');
        return new SamovarException("Bad XML at line " + line + ", column " + column + ": " + problem);
    }

    private SamovarException error(int offset, String problem) {
        return error(source, offset, problem);
    }

    private Element document() {
        Element document = new Element("", "", "");
        skipMiscellany();
        if (source.startsWith("<!DOCTYPE", at)) {
            skipDoctype();
            skipMiscellany();
        }
        if (chars[at] != '<') {
            throw error(at, at == source.length() ? "the file is empty" : "a tag is expected");
        }
        document.children.add(element(source.substring(0, at), 1));
        document.tail = source.substring(at);
        skipMiscellany();
        if (at < source.length()) {
            throw error(at, "nothing may follow the outermost end tag");
        }
        return document;
    }

    private Element element(String lead, int depth) {
        int start = at++;
        if (depth > MAX_DEPTH) {
            throw error(start, "tags are nested more than " + MAX_DEPTH + " deep");
        }
        String name = name();
        if (chars[at] != '>' && chars[at] != '/') {
            skipAttributes();
        }
        boolean empty = chars[at] == '/';
        at += empty ? 1 : 0;
        expect('>');
        Element element = new Element(name, lead, source.substring(start, at));
        while (!empty) {
            String text = content();
            if (at == source.length()) {
                throw error(at, "the file ends before </" + name + ">");
            }
            if (chars[at + 1] == '/') {
                element.tail = text;
                element.endTag = endTag(name);
                break;
            }
            element.children.add(element(text, depth + 1));
        }
        return element;
    }

    private String endTag(String name) {
        int start = at;
        at += 2;
        String found = name();
        if (!found.equals(name)) {
            throw error(start, "</" + name + "> is expected, not </" + found + ">");
        }
        skipSpace();
        expect('>');
        return source.substring(start, at);
    }

    /** All up to the next tag or the end of the file. */
    private String content() {
        int start = at;
        while (true) {
            char c = chars[at];
            if (c == '<') {
                char next = chars[at + 1];
                if (next != '!' && next != '?') {
                    break;
                }
                skipMarkup();
            } else if (c == ' ' || c == '\n') {
                at++;
            } else if (c == '&') {
                skipReference();
            } else if (c == ']' && source.startsWith("]]>", at)) {
                throw error(at, "]]> must be written as ]]&gt;");
            } else if (c == 0 && at == chars.length - 1) {
                break;
            } else {
                skipCharacter();
            }
        }
        return source.substring(start, at);
    }

    private void skipMarkup() {
        int start = at;
        if (source.startsWith("<![CDATA[", at)) {
            skipPast("]]>", start, "CDATA section");
        } else if (source.startsWith("<!--", at)) {
            at += 4;
            skipPast("--", start, "comment");
            if (chars[at++] != '>') {
                throw error(at - 3, "a comment must not hold --");
            }
        } else if (chars[at + 1] == '?') {
            at += 2;
            if (name().equalsIgnoreCase("xml") && start > 0) {
                throw error(start, "nothing may stand before the XML declaration");
            }
            if (!skipSpace() && !source.startsWith("?>", at)) {
                throw unexpected("?>");
            }
            skipPast("?>", start, "instruction");
        } else {
            throw error(at, "a comment or a CDATA section is expected after <!");
        }
    }

    private void skipMiscellany() {
        skipSpace();
        while (source.startsWith("<?", at) || source.startsWith("<!--", at)) {
            skipMarkup();
            skipSpace();
        }
    }

    /** A DTD that is only named does no harm, since it is never read. */
    private void skipDoctype() {
        int start = at;
        while (chars[at] != '>') {
            if (chars[at] == '[') {
                throw error(start, "a DOCTYPE that declares entities or other markup is not allowed");
            } else if (at == source.length()) {
                throw error(start, "this DOCTYPE is never closed");
            } else if (chars[at] == '"' || chars[at] == '\'') {
                skipPast(String.valueOf(chars[at++]), start, "DOCTYPE");
            } else {
                skipCharacter();
            }
        }
        at++;
    }

    private void skipAttributes() {
        Set<String> names = new HashSet<>();
        while (skipSpace() && chars[at] != '>' && chars[at] != '/') {
            int start = at;
            if (!names.add(name())) {
                throw error(start, "this attribute is given twice");
            }
            skipSpace();
            expect('=');
            skipSpace();
            char quote = chars[at] == '\'' ? '\'' : '"';
            expect(quote);
            while (chars[at] != quote && chars[at] != '<' && at < source.length()) {
                if (chars[at] == '&') {
                    skipReference();
                } else {
                    skipCharacter();
                }
            }
            expect(quote);
        }
    }

    private void skipReference() {
        int end = source.indexOf(';', at);
        if (end < 0 || XmlText.resolve(source.substring(at + 1, end)) < 0) {
            throw error(at, "& starts no character reference that XML allows; an ampersand is written as &amp;");
        }
        at = end + 1;
    }

    private void skipPast(String closing, int start, String what) {
        int end = source.indexOf(closing, at);
        if (end < 0) {
            throw error(start, "this " + what + " is never closed");
        }
        while (at < end) {
            skipCharacter();
        }
        at += closing.length();
    }

    private void skipCharacter() {
        char c = chars[at];
        // The decoder has checked that surrogates come in pairs.
        if ((c < ' ' || c >= 0xFFFE) && !XmlText.isAllowed(c)) {
            throw error(at, String.format("the character U+%04X is not allowed", (int) c));
        }
        at++;
    }

    private boolean skipSpace() {
        int start = at;
        while (chars[at] == ' ' || chars[at] == '\n' || chars[at] == '\r' || chars[at] == '\t') {
            at++;
        }
        return at > start;
    }

    private String name() {
        int start = at;
        char c = chars[at];
        while (c >= 'a' && c <= 'z' || c == '_' || isOtherNameCharacter(c, at == start)) {
            c = chars[++at];
        }
        if (at == start) {
            throw unexpected("a name");
        }
        return source.substring(start, at);
    }

    private static boolean isOtherNameCharacter(char c, boolean first) {
        return c >= 'A' && c <= 'Z'
                || c == ':'
                || c >= 0xC0 && c < 0xFFFE
                || !first && (c >= '0' && c <= '9' || c == '-' || c == '.' || c == 0xB7);
    }

    private void expect(char c) {
        if (chars[at] != c) {
            throw unexpected(String.valueOf(c));
        }
        at++;
    }

    private SamovarException unexpected(String expected) {
        return error(at, at == source.length() ? "the file ends inside a tag" : expected + " is expected");
    }
}
