"""What PyInstaller can't see by reading imports. Its own hook brings soundfile's library."""

import site
import sysconfig
from pathlib import Path
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from arcade_gl.patterns.scripting import prelude

# No program has a use for these, and the server would bring Flask with it.
_LEFT_OUT = ("__main__", "_pyinstaller", "cli", "records/server", "shipping", "template")
_MODULES_LEFT_OUT = tuple(f"arcade_gl.{name.replace('/', '.')}" for name in _LEFT_OUT)

# The public names, the games and their views are imported by name when first used.
hiddenimports = collect_submodules("arcade_gl", lambda name: not name.startswith(_MODULES_LEFT_OUT))
datas = collect_data_files("arcade_gl", excludes=[*_LEFT_OUT, "**/*.pyi", "py.typed"])
# SDL's main library, as Linux, Windows and macOS call it, without those for pictures and sound.
binaries = collect_dynamic_libs("sdl2dll", search_patterns=["libSDL2-2.0.so", "SDL2.dll", "SDL2"])
datas += collect_data_files("budoux", includes=["skip_nodes.json", "models/th.json"])
# It is under the LGPL, so players must be able to replace it.
module_collection_mode = {"bidi": "py"}


def hook(build: Any) -> None:
    """Scripts are compiled from their source, and from that of the functions that they call."""
    graph = build.module_graph
    files = {
        node: Path(node.filename)
        for node in graph.iter_graph()
        if getattr(node, "code", None) and str(node.filename).endswith((".py", ".pyw"))
    }
    packages = {
        node.identifier.partition(".")[0]
        for node in files
        if "script" in node.code.co_names
        and any(name.startswith("arcade_gl") for name in node.code.co_names)
    } - {"arcade_gl"}
    libraries = [sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()]
    for node, file in files.items():
        package = node.identifier.partition(".")[0]
        is_makers = package != "arcade_gl" and not any(map(file.is_relative_to, libraries))
        if node.identifier == prelude.__name__ or package in packages or (packages and is_makers):
            names = [] if type(node).__name__ == "Script" else node.identifier.split(".")
            folder = Path(*names) if file.stem == "__init__" else Path(*names[:-1])
            build.add_datas([(str(file), str(folder))])
