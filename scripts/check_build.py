"""Builds an example with PyInstaller, with no options but for its own files, and plays it.

It needs PyInstaller, the package installed with its hook, OpenAL, and a display with OpenGL 3.3.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from importlib import resources
from pathlib import Path

import numpy as np
import PIL.Image
import soundfile

EXAMPLE = Path(__file__).parents[1] / "examples" / "boss_fight.py"
SECONDS = 120

# The example, with one of each kind of file. It imports no more than a maker's game would.
GAME = """
import sys
from pathlib import Path

import arcade_gl
from arcade_gl.patterns import script
from boss_fight import BossFight
from helpers import doubled
from stages import waves

HERE = Path(__file__).parent
SHEET = arcade_gl.Image.open(HERE / "assets/sheet.png", frame=(8, 8), smooth=False)
assert arcade_gl.Sound.open(HERE / "assets/hum.ogg").seconds == 1
arcade_gl.patterns.parse('<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>')


@script
def glide(me):
    yield from me.move_to(doubled(3), 0, 1)


barrage = arcade_gl.core.Barrage(1)
emitter = barrage.start(glide(), (0, 0))
barrage.step()
assert emitter.position == (6, 0)

# A script of a package, whose error names its line.
barrage.start(waves.faulty(), (0, 0))
try:
    barrage.step()
except arcade_gl.patterns.PatternError as error:
    assert (Path(error.file).name, error.line) == ("waves.py", 5), error
else:
    sys.exit("The script's fault was missed.")


class Shipped(BossFight):
    def draw(self, canvas):
        super().draw(canvas)
        canvas.sprites(SHEET, (20, 20), 40, frame=1)
        canvas.text("Jos\\u00e9 \\u05d0 1 \\u0e22\\u0e34\\u0e07", 50, 20, wrap=60)
        if HERE.name in getattr(sys.modules.get("sdl2"), "get_dll_file", str)():
            Path("drawn").touch()


arcade_gl.screenshot(Shipped, "frame.png", ticks=60)
arcade_gl.run(Shipped)
"""
WAVES = """from arcade_gl import patterns

@patterns.script
def faulty(me):
    me.x = 1 / me.age
"""


def build(folder: Path) -> Path:
    (folder / "assets").mkdir()
    PIL.Image.new("RGB", (16, 8), "lime").save(folder / "assets/sheet.png")
    soundfile.write(folder / "assets/hum.ogg", np.sin(np.arange(8000) / 5) / 2, 8000)
    (folder / "game.py").write_text(GAME, "utf-8")
    (folder / "helpers.py").write_text("def doubled(x):\n    return 2 * x\n", "utf-8")
    (folder / "stages").mkdir()
    (folder / "stages/__init__.py").touch()
    (folder / "stages/waves.py").write_text(WAVES, "utf-8")
    shutil.copy(EXAMPLE, folder)
    options = ["--log-level", "WARN", "--add-data", "assets:assets"]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", *options, "game.py"], cwd=folder, check=True
    )
    return folder / "dist/game"


def data_files(package: Path) -> set[Path]:
    return {
        file.relative_to(package) for kind in ("glsl", "xml") for file in package.rglob(f"*.{kind}")
    }


def play(program: Path, folder: Path) -> None:
    """Until its window has drawn the game with SDL loaded, and its music has been heard."""
    heard, settings = folder / "heard.wav", folder / "alsoft.conf"
    settings.write_text(f"[general]\ndither=false\n[wave]\nfile={heard}\n", "utf-8")
    environment = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave", "ARCADE_GL_HOME": "home"}
    deadline = time.monotonic() + SECONDS
    with subprocess.Popen([program], cwd=folder, env=os.environ | environment) as game:
        try:
            while not (
                heard.exists() and any(heard.read_bytes()[100:]) and (folder / "drawn").exists()
            ):
                if game.poll() is not None or time.monotonic() > deadline:
                    sys.exit("The built game didn't show a window, load SDL and play its music.")
                time.sleep(0.2)
        finally:
            game.terminate()
    with PIL.Image.open(folder / "frame.png") as frame:
        if frame.getpixel((20, 20)) != (0, 255, 0):
            sys.exit("The built game didn't draw its sheet.")
        if np.count_nonzero(np.asarray(frame.convert("RGB"))[100:420, :, 2] > 200) < 2000:
            sys.exit("The built game's scripts fired nothing.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as elsewhere:
        built = build(Path(source))
        installed = Path(str(resources.files("arcade_gl")))
        if missing := data_files(installed) - data_files(built / "_internal/arcade_gl"):
            sys.exit(f"The built game lacks {sorted(map(str, missing))}.")
        if len(sdl := list(built.glob("_internal/sdl2dll/dll/*"))) != 1:
            sys.exit(f"The built game should have SDL's main library alone, but has {sdl}.")
        play(built / "game", Path(elsewhere))
    print("The example plays when built with PyInstaller.")
