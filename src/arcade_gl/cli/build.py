"""`arcade-gl build`: a folder and a zip that run with no Python."""

import argparse
import contextlib
import importlib.util
import os
import platform
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import PIL.Image

from arcade_gl import built, catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.shell.icons import icon_sizes
from arcade_gl.shipping.files import GameFiles
from arcade_gl.shipping.names import game_name
from arcade_gl.shipping.output import Output, contents
from arcade_gl.theme import theme_of

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_ICON_SIDE = 512
_MOST_TRIAL_SECONDS = 600
_MOST_NAMED = 8  # a folder with more files is given as a count


def run(args: argparse.Namespace) -> None:
    main = Path(args.game).resolve()
    if main.suffix != ".py" or not main.is_file():
        raise UserError(f"There is no .py file called {args.game}. Name the one with your game.")
    if not importlib.util.find_spec("PyInstaller"):
        raise UserError(
            'Building needs PyInstaller. Install it with: pip install "arcade-gl[build]"'
        )
    from arcade_gl.shipping.freezer import Plan, freeze

    files = GameFiles(main, args.without)
    sys.path.insert(0, str(files.root))
    with contextlib.chdir(main.parent):  # both as they will be in the build
        game = catalog.load(main)
    name = game.name or game_name(game.title)
    system = f"{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    output = Output(files.root / "dist", f"{name}-{system}")
    output.check()

    print(f"Building {game.title} from {files.folder}")
    print(f"  with {_listing(files.taken, files.folder)}")
    if files.left_out:
        print(f"  without {_listing(files.left_out, files.folder)}")
    print(end="", flush=True)
    output.folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory("", ".", output.folder.parent, True) as scratch:
        work = Path(scratch)
        plan = Plan(name, game.title, files, _save_icon(game, work / "icon.png"))
        folder, libraries = freeze(plan, work)
        print(f"  and Python, {', '.join(libraries)}", flush=True)
        print(_try_out(folder / plan.program, work / "trial"), flush=True)
        output.replace_with(folder, work)
    print(f"Run:   {output.folder / plan.program.parts[0]} ({_size(contents(output.folder))})")
    print(f"Share: {output.zip} ({_size([output.zip])})")


def _save_icon(game: Game, path: Path) -> Path:
    PIL.Image.fromarray(icon_sizes(theme_of(game), (_ICON_SIDE,))[0]).save(path)
    return path


def _try_out(program: Path, home: Path) -> str:
    home.mkdir()
    try:
        done = subprocess.run(
            [program, built.TRIAL],
            cwd=home,
            env=os.environ | {"ARCADE_GL_HOME": str(home)},
            input=b"",
            capture_output=True,
            timeout=_MOST_TRIAL_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise UserError("The built game hung when it was tried, so it wasn't kept.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip() or f"status {done.returncode}"
        raise UserError(
            f"{said}\nThe built game failed when it was tried, so it wasn't kept. It has only the "
            "files and libraries that are listed above."
        )
    return "".join(done.stdout.decode(errors="replace").splitlines()[-1:])


def _listing(paths: list[Path], folder: Path) -> str:
    names = [path.relative_to(folder) for path in paths]
    counts = Counter(name.parts[0] for name in names)
    return ", ".join(
        dict.fromkeys(
            f"{name.parts[0]}/ ({count:,} files)"
            if (count := counts[name.parts[0]]) > _MOST_NAMED
            else name.as_posix()
            for name in names
        )
    )


def _size(paths: Iterable[Path]) -> str:
    return f"{sum(path.lstat().st_size for path in paths) / 1e6:.0f} MB"
