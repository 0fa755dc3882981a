"""Jars and tools, at the versions that the Maven build names. They are fetched once, for all clones."""
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target/quick"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "samovar-build"
JAVA = os.path.join(os.environ["JAVA_HOME"], "bin", "java") if os.environ.get("JAVA_HOME") else "java"
ALONE = "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>"


def digest(*contents):
    return hashlib.sha1(b"\0".join(contents)).hexdigest()[:16]


@contextmanager
def locked(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def java(class_path, *arguments):
    """A JVM for a few seconds of work."""
    options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
    return [JAVA, *options, "-cp", os.pathsep.join(map(str, class_path)), *map(str, arguments)]


def run_tool(jars, *arguments):
    """Runs a tool with a class archive, which its first run records."""
    archive = jars[0].parent / f"{digest(os.path.realpath(shutil.which(JAVA)).encode())}.jsa"
    recorded = archive.with_suffix(f".{os.getpid()}")
    option = f"-XX:SharedArchiveFile={archive}" if archive.exists() else f"-XX:ArchiveClassesAtExit={recorded}"
    status = subprocess.call(java(jars, option, "-Xlog:disable", *arguments), stdout=sys.stderr, cwd=ROOT)
    if recorded.exists():
        recorded.replace(archive)
    return status


def libraries():
    return _located("Libraries", "Wrapped libraries")


def _located(*labels):
    locations = (f"*/location[@label='{label}']" for label in labels)
    return [jar for location in locations for jar in _fetch(_declared("targetplatform/samovar.target", location))]


def eclipse():
    jars = _located("Equinox", "Workbench", "EMF and GEF", "Needed by the platform")
    return [jar for jar in jars if ".cocoa." not in jar.name and ".win32." not in jar.name]


def model_generator():
    return libraries() + _fetch(_declared("bundles/org.samovar.model/pom.xml", "{*}build"))


def junit():
    """With the servers that tests start."""
    servers = _declared("tests/org.samovar.tests/pom.xml", "{*}dependencies", "[{*}exclusions]")
    tomcat = "[{*}artifactId='tomcat-embed-core']"
    servers += _declared("tests/org.samovar.outside.tests/pom.xml", "{*}dependencies", tomcat)
    return _fetch(servers) + _fetch(
        _versioned("org.junit.jupiter", "junit-jupiter", "junit")
        + _versioned("org.junit.platform", "junit-platform-console", "junit")
    )


def ecj():
    return _fetch(_versioned("org.eclipse.jdt", "ecj", "ecj"))


def formatter():
    return _fetch(_versioned("com.palantir.javaformat", "palantir-java-format", "formatter"))


def checkstyle():
    return _fetch(_versioned("com.puppycrawl.tools", "checkstyle", "checkstyle"))


def _dependency(group, artifact, version, extra=""):
    coordinates = f"<groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>"
    return f"<dependency>{coordinates}{extra}</dependency>"


def _versioned(group, artifact, name):
    return _dependency(group, artifact, ElementTree.parse(ROOT / "pom.xml").findtext(f"*/{{*}}{name}.version"))


def _declared(file, section, condition=""):
    return "".join(
        _dependency(*(element.findtext("{*}" + tag) for tag in ("groupId", "artifactId", "version")), ALONE)
        for element in ElementTree.parse(ROOT / file).find(section).iterfind(".//{*}dependency" + condition)
    )


def _fetch(dependencies):
    folder = CACHE / digest(dependencies.encode())
    if not folder.exists():
        with locked(CACHE / "fetch.lock"):
            if not folder.exists():
                _download(dependencies, folder)
    return sorted(folder.glob("*.jar"))


def _download(dependencies, folder):
    stage = CACHE / "stage"
    shutil.rmtree(stage, ignore_errors=True)
    (stage / "unsigned").mkdir(parents=True)
    (stage / "pom.xml").write_text(
        "<project><modelVersion>4.0.0</modelVersion><groupId>org.samovar</groupId><artifactId>quick</artifactId>"
        f"<version>1</version><dependencies>{dependencies}</dependencies></project>"
    )
    goal = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies"
    if subprocess.call(["mvn", "-B", "-q", goal], cwd=stage, stdout=sys.stderr):
        sys.exit("Maven could not fetch the jars")
    for jar in stage.glob("target/dependency/*.jar"):
        _copy_unsigned(jar, stage / "unsigned" / jar.name)
    (stage / "unsigned").rename(folder)
    shutil.rmtree(stage)


def _copy_unsigned(source, target):
    """Checking a signature at each start is slow, and class archives skip signed jars."""
    with zipfile.ZipFile(source) as signed, zipfile.ZipFile(target, "w") as unsigned:
        for entry in signed.infolist():
            if not entry.filename.endswith((".SF", ".RSA")):
                unsigned.writestr(entry, signed.read(entry))
