import java.nio.file.Path;

/** The name of a Maven artifact. */
record Coordinates(String group, String artifact, String version) {
    /** From a dependency or parent element. */
    static Coordinates of(Xml element) {
        return new Coordinates(element.text("groupId"), element.text("artifactId"), element.text("version"));
    }

    Path pomIn(Path repository) {
        return repository.resolve(group.replace('.', '/'), artifact, version, artifact + "-" + version + ".pom");
    }

    @Override
    public String toString() {
        return group + ":" + artifact + ":" + version;
    }
}
