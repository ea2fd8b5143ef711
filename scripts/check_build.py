"""Takes a game from `arcade-gl new` to `arcade-gl build`, and plays its zip as a player would.

It needs the package with its build extra, unzip, OpenAL, and an X display with OpenGL 3.3.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import PIL.Image

SECONDS = 120
TITLE, NAME = "Phalène & Lantern", "phalene-and-lantern"
# What a build can get wrong. It is imported by name, once the title screen is up.
LATE = """
import sys
from pathlib import Path

import arcade_gl
import wave  # the maker's own
from arcade_gl import catalog, core, patterns, storage
from arcade_gl.state.hashing import is_standard


@patterns.script
def glide(me):
    yield from me.move_to(wave.doubled(3), 0, 1)
    me.x = 1 / (me.age - 1)


barrage = core.Barrage(1)
emitter = barrage.start(glide(), (0, 0))
barrage.step()
assert emitter.position == (6, 0)
try:
    barrage.step()
except patterns.PatternError as error:
    assert (Path(error.file).name, error.line) == ("two.py", 14), error
else:
    sys.exit("The script's fault was missed.")
patterns.parse('<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>')
assert not is_standard(vars(wave)) and is_standard(vars(sys.modules["pathlib"]))
assert [game.name for game in catalog.every()] == ["phalene-and-lantern"]
assert arcade_gl.Sound.open("assets/music.ogg").seconds > 10
ATLAS = arcade_gl.Image.open("stages/atlas.json")


def draw(canvas):
    canvas.sprites(ATLAS, (20, 20), 40)
    canvas.text("Jos\\u00e9 \\u05d0 1 \\u0e22\\u0e34\\u0e07", 50, 20, wrap=60)
    if sys._MEIPASS in getattr(sys.modules.get("sdl2"), "get_dll_file", str)():
        (storage.data_folder() / "drawn").touch()
"""
CALL = "        super().draw(canvas)\n"


def arcade_gl(*arguments: object, cwd: Path) -> str:
    command = [sys.executable, "-m", "arcade_gl", *map(str, arguments)]
    print(said := subprocess.check_output(command, cwd=cwd, encoding="utf-8"), end="")
    return said


def build(folder: Path) -> Path:
    arcade_gl("new", TITLE, cwd=folder)
    game = folder / NAME
    (game / ".env").write_text("KEY=secret")
    (game / "wave.py").write_text("def doubled(x):\n    return 2 * x\n")
    (game / "stages").mkdir()
    (game / "stages/two.py").write_text(LATE, "utf-8")
    PIL.Image.new("RGB", (8, 8), "lime").save(game / "stages/atlas.webp")
    frame = {"x": 0, "y": 0, "w": 8, "h": 8}
    atlas = {"frames": [{"frame": frame}], "meta": {"image": "atlas.webp"}}
    (game / "stages/atlas.json").write_text(json.dumps(atlas))
    late = "        __import__('stages.two').two.draw(canvas)\n"
    (game / "game.py").write_text(
        (game / "game.py").read_text("utf-8").replace(CALL, CALL + late), "utf-8"
    )
    if "ticks. The run was verified." not in arcade_gl("build", f"{NAME}/game.py", cwd=folder):
        sys.exit("The build didn't open a window and check a run in a process of its own.")
    return next(game.glob("dist/*.zip"))


def check_contents(folder: Path) -> None:
    names = {path.name for path in folder.rglob("*")}
    if unwanted := names & {".env", "test_game.py", "games", "template", "libstdc++.so.6"}:
        sys.exit(f"The build has {unwanted}.")
    if len(sdl := list(folder.glob("_internal/sdl2dll/dll/*"))) != 1:
        sys.exit(f"The build should have SDL's main library alone, but has {sdl}.")
    if "\ncffi " not in (folder / "LICENCES.txt").read_text("utf-8"):
        sys.exit("The build lacks a licence.")


def play(program: Path, home: Path) -> None:
    """Until its window has drawn the title with SDL loaded, and its music has been heard."""
    heard, settings = home / "heard.wav", home / "alsoft.conf"
    drawn = home / f".local/share/{NAME}-game/drawn"
    settings.write_text(f"[general]\ndither=false\n[wave]\nfile={heard}\n", "utf-8")
    environment = {name: os.environ.get(name, "") for name in ("DISPLAY", "XAUTHORITY")}
    environment |= {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave", "HOME": str(home)}
    deadline = time.monotonic() + SECONDS
    with subprocess.Popen([program], cwd=home, env=environment) as game:
        try:
            while not (heard.exists() and any(heard.read_bytes()[100:]) and drawn.exists()):
                if game.poll() is not None or time.monotonic() > deadline:
                    sys.exit("The built game didn't show a window, load SDL and play its music.")
                time.sleep(0.2)
        finally:
            game.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (source := Path(scratch, "mön jeu [1]")).mkdir()
        archive = build(source)
        subprocess.run(["unzip", "-q", archive.name, "-d", scratch], cwd=archive.parent, check=True)
        shutil.rmtree(source)
        check_contents(unpacked := Path(scratch, archive.stem).rename(source))
        play(next(unpacked.glob("Phal*")), Path(scratch))
    print("A new game builds, and plays with an empty environment.")
