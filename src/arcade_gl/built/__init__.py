"""How the program that `arcade-gl build` makes starts: to play, to check a run, or on trial."""

import contextlib
import locale
import os
import runpy
import sys
from pathlib import Path

from arcade_gl import storage
from arcade_gl.built.crashes import reported

GAME_FOLDER = Path("game")  # in the bundle: the maker's files, as they are
TRIAL = "--trial"


def main(name: str, title: str, file: str) -> None:
    if sys.platform == "linux" and locale.setlocale(locale.LC_CTYPE) == "C":
        with contextlib.suppress(locale.Error):  # or X11 drops the accents of the caption
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    # With a suffix, since a game may be called "steam" or "fonts".
    storage.name_data_folder(f"{name}-game")
    with reported(title, quietly=TRIAL in sys.argv or "-m" in sys.argv):
        from arcade_gl.runs.fresh_process import WORKER, Workers

        root = (Path(vars(sys)["_MEIPASS"]) / GAME_FOLDER).resolve()
        game = root / file
        sys.path[:0] = [str(game.parent), str(root)]
        os.chdir(game.parent)
        Workers.can_start = True
        if sys.argv[1:] == WORKER:
            runpy.run_module(WORKER[-1], run_name="__main__")
        elif sys.argv[1:] == [TRIAL]:
            from arcade_gl.built.trial import try_out

            try_out(game, root.parent)
        else:
            from arcade_gl.shell.launch import run

            run(game)
