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
            plugins[bundle.name + "_0.jar"] = _jar(bundle)
        files = {HOME / "plugins" / name: content for name, content in plugins.items()}
        for old in set(HOME.glob("plugins/*")) - files.keys():
            old.unlink()
        for path, content in files.items():
            _update(path, content)
        shutil.copytree(ROOT / "product/scripts", HOME, dirs_exist_ok=True)
        if (ROOT / "samples").exists():
            shutil.copytree(ROOT / "samples", HOME / "samples", dirs_exist_ok=True)
    print(HOME)


def _jar(bundle):
    entries = {file.relative_to(bundle): file for file in bundle.glob("META-INF/samovar/*")}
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


def _update(path, content):
    """Leaves an unchanged jar alone, so that its class archive stays valid; a running Pan keeps the old one."""
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_bytes(content)
