"""The formatter and the checks of the Maven build, on changed files only."""
import subprocess
from pathlib import Path

from . import compiler, tools
from .tools import ROOT

JAVAC_PACKAGES = ["api", "code", "comp", "file", "main", "parser", "tree", "util"]


def format_sources(*options):
    files = _selected(options)
    exports = [f"--add-exports=jdk.compiler/com.sun.tools.javac.{name}=ALL-UNNAMED" for name in JAVAC_PACKAGES]
    main = ["com.palantir.javaformat.java.Main", "--palantir", "--skip-reflowing-long-strings", "--replace"]
    if not files:
        return 0
    # Imports first, as in the Maven build: removing one can leave a blank line too many.
    command = [tools.formatter(), *exports, *main]
    return tools.run_tool(*command, "--fix-imports-only", *files) or tools.run_tool(*command, *files)


def lint(*options):
    files = _selected(options)
    if not files:
        return 0
    compiler.compile_changes()
    compiled = set(files) & set(compiler.sources().values())
    warnings = compiler.ecj(sorted(compiled), "-d", "none", "-failOnWarning") if compiled else 0
    main = ["com.puppycrawl.tools.checkstyle.Main", "-c", "config/checkstyle.xml"]
    violations = tools.run_tool(tools.checkstyle(), *main, *files)
    return 1 if warnings or violations else 0


def _selected(options):
    """Written Java files: those named, all, or those with uncommitted changes."""
    if options and options != ("--all",):
        return [Path(name).resolve() for name in options]
    names = _git("ls-files") if options else _git("diff", "--name-only", "HEAD")
    names += _git("ls-files", "--others", "--exclude-standard")
    return [ROOT / name for name in names if name.endswith(".java") and (ROOT / name).exists()]


def _git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).splitlines()
