"""`arcade-gl new`: a small game to start from."""

import argparse
import shutil
from pathlib import Path

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.shipping.names import file_name, game_name

TEMPLATE = Path(__file__).parents[1] / "template"
_MOST_LETTERS = 40


def run(args: argparse.Namespace) -> None:
    title = " ".join(" ".join(args.name).split())
    if not (title.isprintable() and any(map(str.isalnum, title)) and len(title) <= _MOST_LETTERS):
        raise UserError(f'NAME is a title of 1 to {_MOST_LETTERS} letters, such as "Night Moth".')
    if "/" in title or "\\" in title:
        raise UserError("NAME is a title, not a path. Its folder is made in the current one.")
    name = game_name(title)
    if name in catalog.NAMES or file_name(name) != name:  # such as aux, a device on Windows
        name = f"my-{name}"
    try:
        (folder := Path(name)).mkdir()
    except FileExistsError:
        raise UserError(f"There is already something called {name} here.") from None
    try:
        _write(folder, name, title)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    print(f"{title} is in {name}. To play it:\n  cd {name}\n  python game.py")


def _write(folder: Path, name: str, title: str) -> None:
    (folder / "assets").mkdir()
    for pattern in ("*.py", "README.md", ".gitignore", ".ruff.toml", "assets/*"):
        for file in TEMPLATE.glob(pattern):
            shutil.copyfile(file, folder / file.relative_to(TEMPLATE))  # without its mode
    quoted = repr(title) if '"' in title else f'"{title}"'
    _replace(folder / "game.py", '"dusk-patrol"', f'"{name}"')
    _replace(folder / "game.py", '"Dusk Patrol"', quoted)
    _replace(folder / "README.md", "Dusk Patrol", title)


def _replace(file: Path, old: str, new: str) -> None:
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
