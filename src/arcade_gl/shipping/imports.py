"""Which modules a build needs, and which it would only pick up because they are installed."""

import ast
import functools
import sys
import warnings
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import arcade_gl
from arcade_gl.shipping.files import GameFiles

PACKAGE = Path(arcade_gl.__file__).parent
OUR_TOOLS = tuple(
    f"arcade_gl.{name}"
    for name in (
        *("__main__", "_pyinstaller", "cli", "games", "patterns.examples", "records.server"),
        *("shell.screens.gallery", "shell.screens.launcher", "shell.screens.stress"),
        *("shell.screens.workbench", "shell.stress", "shell.stress_scenery", "shell.workbench"),
        *("shipping", "template"),
    )
)
# Whatever imports these does so only on demand, or can do without.
_OPTIONAL = ("PIL.ImageCms", "PIL.ImageTk", "numpy.f2py", "pydoc_data", "readline")
_AVIF = ("PIL.AvifImagePlugin", "PIL._avif")  # 4 MB

distributions_by_module = functools.cache(metadata.packages_distributions)


def is_within(module: str, packages: Iterable[str]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def imported_by(files: Iterable[Path]) -> set[str]:
    """Every absolute import, wherever it stands. `from a import b` gives a and a.b."""
    found: set[str] = set()
    for node in (node for file in files if file.suffix == ".py" for node in _nodes(file)):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.add(node.module)
            found.update(f"{node.module}.{one.name}" for one in node.names if one.name != "*")
    return found


def _nodes(file: Path) -> Iterator[ast.AST]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.walk(ast.parse(file.read_bytes()))
    except (SyntaxError, ValueError):  # so the game can't import it either
        return iter(())


def wanted_by(files: GameFiles) -> set[str]:
    """The game's imports, but for its own modules, which travel as files."""
    own = {
        path.relative_to(start).parts[0].removesuffix(".py")
        for path in files.taken
        for start in (files.root, files.main.parent)
        if path.suffix == ".py" and path.is_relative_to(start)
        # A folder with no __init__.py gives way to an installed module of its name.
        if path.parent == start or path.name == "__init__.py"
    }
    return {module for module in imported_by(files.taken) if not is_within(module, own)}


def our_files() -> list[Path]:
    """Those that every build has."""
    return [
        file
        for file in PACKAGE.rglob("*.py")
        if not is_within(".".join(file.relative_to(PACKAGE.parent).parts), OUR_TOOLS)
    ]


def unwanted_by(files: GameFiles) -> list[str]:
    wanted = wanted_by(files)
    spare = [*OUR_TOOLS, *_OPTIONAL]
    if not any(path.suffix.lower() == ".avif" for path in files.taken):
        spare += _AVIF
    ours = imported_by(our_files())
    needed = _with_requirements({module.partition(".")[0] for module in wanted | ours})
    strangers = [
        module
        for module, owners in distributions_by_module().items()
        if module.isidentifier() and module not in sys.stdlib_module_names
        if needed.isdisjoint(map(canonicalize_name, owners))
    ]
    return strangers + [one for one in spare if not any(is_within(name, [one]) for name in wanted)]


def _with_requirements(modules: set[str]) -> set[str]:
    """The distributions of those modules, and all that they declare a need for."""
    owners = distributions_by_module()
    waiting = [(owner, "") for module in modules for owner in owners.get(module, ())]
    seen: set[tuple[str, str]] = set()
    while waiting:
        name, extra = waiting.pop()
        if (key := (canonicalize_name(name), extra)) in seen:
            continue
        seen.add(key)
        for distribution in metadata.distributions(name=name):
            for need in map(Requirement, distribution.requires or ()):
                if not need.marker or need.marker.evaluate({"extra": extra}):
                    waiting += [(need.name, one) for one in ("", *need.extras)]
    return {name for name, _ in seen}
