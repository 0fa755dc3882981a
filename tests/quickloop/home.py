"""An installation made of the fresh classes and the product's own launch scripts."""
import io
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from . import compiler, tools
from .tools import ROOT, WORK

HOME = WORK / "home"
RUNTIME_FEATURE = ROOT / "features/org.samovar.runtime.feature/feature.xml"


def print_home() -> None:
    compiler.compile_changes()
    with tools.locked(WORK / "lock"):
        plugins: dict[str, bytes] = {}
        for plugin in ElementTree.parse(RUNTIME_FEATURE).iterfind("plugin"):
            bundle = ROOT / "bundles" / plugin.attrib["id"]
            content = _jar(bundle)
            plugins[f"{bundle.name}_{tools.digest(content)}.jar"] = content
        plugins.update({jar.name: jar.read_bytes() for jar in tools.libraries()})
        _install(plugins, HOME / "plugins")
        shutil.copytree(ROOT / "product/scripts", HOME, dirs_exist_ok=True)
        (HOME / "lib/class-path.txt").write_text("".join(f"plugins/{name}\n" for name in plugins))
        if (ROOT / "samples").exists():
            shutil.copytree(ROOT / "samples", HOME / "samples", dirs_exist_ok=True)
    print(HOME)


def _jar(bundle: Path) -> bytes:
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


def _install(jars: dict[str, bytes], folder: Path) -> None:
    """Leaves unchanged jars alone, so that their class archive stays valid."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        if old.name not in jars:
            old.unlink()
    for name, content in jars.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(content)
