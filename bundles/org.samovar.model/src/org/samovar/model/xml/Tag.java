package org.samovar.model.xml;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** An element of one of Kettle's XML files, for what the model does not hold. What is not edited keeps its spelling. */
public final class Tag {
    private final Element element;
    private final Element document;
    private final Encoding encoding;
    private final XmlPrinter printer;

    private Tag(Element element, Element document, Encoding encoding, XmlPrinter printer) {
        this.element = element;
        this.document = document;
        this.encoding = encoding;
        this.printer = printer;
    }

    /** The outermost element. Throws a {@code SamovarException} for bad XML. */
    public static Tag read(byte[] bytes) {
        Encoding encoding = Encoding.of(bytes);
        Element document = XmlParser.parse(encoding.decode(bytes));
        return new Tag(document.children.get(0), document, encoding, new XmlPrinter(document, encoding.charset()));
    }

    /** The outermost element of a new file. */
    public static Tag create(String name) {
        return read(("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" + name + "/>\n").getBytes(StandardCharsets.UTF_8));
    }

    public String name() {
        return element.name;
    }

    public String text() {
        return element.text();
    }

    public List<Tag> children() {
        return element.children.stream().map(this::wrap).toList();
    }

    /** The elements at a path such as {@code fields/field}. */
    public List<Tag> all(String path) {
        return new TagPath(path).items(element).stream().map(this::wrap).toList();
    }

    /** Empty if the tag is absent. */
    public Optional<String> find(String path) {
        return Optional.ofNullable(new TagPath(path).leaf(element)).map(Element::text);
    }

    /** Blank if the tag is absent. */
    public String text(String path) {
        return find(path).orElse("");
    }

    /** Adds an element at the end of those at that path, and the missing ones on the way to it. */
    public Tag add(String path) {
        TagPath tags = new TagPath(path);
        return wrap(tags.makeParent(element)
                .add(new Element(tags.tag(tags.items(element).size()))));
    }

    /** Adds a copy of an element, which may be from another file. */
    public void add(Tag other) {
        add(other.name()).copy(other);
    }

    /** Sets the text at that path. Returns this element. */
    public Tag set(String path, String text) {
        Element leaf = new TagPath(path).leaf(element);
        (leaf == null ? add(path) : wrap(leaf)).setText(text);
        return this;
    }

    public void setText(String text) {
        element.setContent(printer.escape(text));
    }

    public void remove(Tag child) {
        element.remove(child.element);
    }

    /** The whole file if this is its outermost element, and otherwise a file of just this element. */
    public byte[] write() {
        if (document.children.get(0) == element) {
            return encoding.encode(printer.print(document));
        }
        Tag alone = create(name());
        alone.copy(this);
        return alone.write();
    }

    private void copy(Tag other) {
        setText(other.text());
        other.children().forEach(this::add);
    }

    private Tag wrap(Element other) {
        return new Tag(other, document, encoding, printer);
    }
}
