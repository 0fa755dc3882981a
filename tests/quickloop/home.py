"""An installation made of the fresh classes and the product's own launch scripts."""
import io
import shutil
import zipfile

from . import compiler, tools
from .tools import ROOT, WORK

HOME = WORK / "home"


def print_home():
    compiler.compile_changes()
    with tools.locked(WORK / "lock"):
        plugins = {jar.name: jar.read_bytes() for jar in tools.libraries()}
        for bundle in compiler.bundles(with_tests=False):
            if bundle.name.split(".")[2] in ("ide", "ui", "rcp", "gef"):
                continue
            content = _jar(bundle)
            plugins[f"{bundle.name}_{tools.digest(content)}.jar"] = content
        _install(plugins, HOME / "plugins")
        shutil.copytree(ROOT / "product/scripts", HOME, dirs_exist_ok=True)
        if (ROOT / "samples").exists():
            shutil.copytree(ROOT / "samples", HOME / "samples", dirs_exist_ok=True)
    print(HOME)


def _jar(bundle):
    entries = {file.relative_to(bundle): file for file in bundle.glob("META-INF/**/*") if file.is_file()}
    for file in bundle.glob("src/**/*"):
        if file.is_file() and file.suffix != ".java":
            entries[file.relative_to(bundle / "src")] = file
    for name in compiler.sources([f"bundles/{bundle.name}/src", f"bundles/{bundle.name}/src-gen"]):
        entries.update({file.relative_to(compiler.CLASSES): file for file in compiler.class_files(name)})
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as jar:
        for name, file in sorted(entries.items()):
            jar.writestr(zipfile.ZipInfo(str(name)), file.read_bytes())
    return content.getvalue()


def _install(jars, folder):
    """Leaves unchanged jars alone, so that their class archive stays valid."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        if old.name not in jars:
            old.unlink()
    for name, content in jars.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(content)
