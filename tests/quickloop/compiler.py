"""Incremental compilation of all bundles and tests into one folder."""
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from . import tools
from .tools import ROOT, WORK, digest

CLASSES = WORK / "classes"
STATE = WORK / "compiled.json"
MODEL = ROOT / "bundles/org.samovar.model"
PREFERENCES = ROOT / "config/compiler.prefs"
SOURCE_FOLDERS = ["bundles/*/src", "bundles/*/src-gen", "tests/*.steps/src", "tests/*.ui.tests/src", "tests/*/src/*/java"]


def bundles(with_tests):
    return sorted(ROOT.glob("bundles/*")) + (sorted(ROOT.glob("tests/*.steps")) if with_tests else [])


def sources(patterns=SOURCE_FOLDERS):
    """Maps the name of each class, as in org/samovar/core/Batch, to its file."""
    folders = [folder for pattern in patterns for folder in ROOT.glob(pattern)]
    return {str(file.relative_to(folder))[:-5]: file for folder in folders for file in folder.rglob("*.java")}


def class_files(name):
    path = CLASSES / name
    return [*path.parent.glob(path.name + ".class"), *path.parent.glob(path.name + "$*.class")]


def ecj(files, *options):
    path = [CLASSES, *tools.libraries(), *tools.eclipse(), *tools.junit()]
    arguments = ["-25", "-g", "-proc:none", "-encoding", "UTF-8", "-properties", PREFERENCES]
    arguments += [f"-nowarn:[{MODEL / 'src-gen'}]", "-cp", ":".join(map(str, path)), *options, *files]
    return tools.run_tool(tools.ecj(), "org.eclipse.jdt.internal.compiler.batch.Main", *arguments)


def compile_changes():
    with tools.locked(WORK / "lock"):
        _generate_model()
        files = sources()
        texts = {name: file.read_bytes() for name, file in files.items()}
        settings = PREFERENCES.read_bytes() + (ROOT / "targetplatform/samovar.target").read_bytes()
        now = {name: digest(text, settings) for name, text in texts.items()}
        before = json.loads(STATE.read_text()) if STATE.exists() else {}
        if not before:
            shutil.rmtree(CLASSES, ignore_errors=True)
        CLASSES.mkdir(exist_ok=True)
        changed = {name for name in now.keys() | before.keys() if now.get(name) != before.get(name)}
        if not changed:
            return
        stale = changed | _users(changed, texts)
        # If this compilation fails or is interrupted, the next one does the same files again.
        STATE.write_text(json.dumps({**now, **dict.fromkeys(stale)}))
        for name in stale:
            for file in class_files(name):
                file.unlink()
        remaining = [files[name] for name in sorted(stale) if name in files]
        if remaining and ecj(remaining, "-d", CLASSES):
            sys.exit(1)
        STATE.write_text(json.dumps(now))


def _users(changed, texts):
    """The classes that name a changed class or a subtype of one, in their source or only in their byte code."""
    types = set(changed)
    while True:
        names = b"(?:" + b"|".join(Path(name).name.encode() for name in types) + rb")\b"
        inherits = re.compile(rb"\b(?:extends|implements)\b[^{;]*\b" + names)
        subtypes = {name for name, text in texts.items() if name not in types and inherits.search(text)}
        if not subtypes:
            break
        types |= subtypes
    mention = re.compile(rb"\b" + names)
    return {
        name
        for name in texts.keys() - changed
        if mention.search(texts[name]) or any(mention.search(file.read_bytes()) for file in class_files(name))
    }


def _generate_model():
    generator = MODEL / "codegen/GenerateModel.java"
    inputs = sorted(MODEL.glob("model/*"))
    stamp = WORK / "model.digest"
    now = digest(*(file.read_bytes() for file in [generator, *inputs]))
    if not inputs or (MODEL / "src-gen").exists() and stamp.exists() and stamp.read_text() == now:
        return
    stamp.unlink(missing_ok=True)
    if subprocess.call(tools.java(tools.model_generator(), generator, MODEL), stdout=sys.stderr):
        sys.exit("The model could not be generated")
    stamp.write_text(now)
