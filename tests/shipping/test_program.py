"""The built program's own code, under plain Python. scripts/check_build.py makes a real one."""

import os
import subprocess
import sys

import PIL.Image
import PIL.ImageGrab
import pytest

from tests.support import arcade_gl, until, x_server

START = """
import sys
from arcade_gl import built
sys._MEIPASS = sys.argv.pop(1)
built.main("moth", "Moth & Lantern", "moth.py")
"""
GAME = """
import arcade_gl

class Moth(arcade_gl.CustomGame):
    name = "moth"

    def step(self, controls, feedback):
        self.score += int(open("points.txt").read())

    def draw(self, canvas):
        canvas.text(self.score, 9, 9)
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.delenv("ARCADE_GL_HOME")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (tmp_path / "game").mkdir()

    def start(game, *arguments, **options):
        (tmp_path / "game/moth.py").write_text(game, "utf-8")
        command = [sys.executable, "-c", START, tmp_path, *arguments]
        return subprocess.Popen(command, encoding="utf-8", **options)

    return start


def no_streams():
    """As on Windows, with no console."""
    os.closerange(0, 3)


def test_the_trial_plays_from_the_games_folder(start, tmp_path):
    (tmp_path / "game/points.txt").write_text("1")
    with start(GAME, "--trial", stdout=subprocess.PIPE) as trial:
        said = trial.stdout.read()
    assert "played 300 ticks" in said and "verified." in said and trial.returncode == 0


def test_the_trial_fails_for_want_of_a_file(start):
    with start(GAME, "--trial", stderr=subprocess.PIPE) as trial:
        assert "points.txt" in trial.stderr.read()
    assert trial.returncode == 1


def test_the_trial_fails_for_a_file_that_only_its_maker_has(start, tmp_path, tmp_path_factory):
    (tmp_path / "game/points.txt").write_text("1")
    pictures = tmp_path / "game/moth.png", tmp_path_factory.mktemp("desktop") / "bat.png"
    for picture in pictures:
        PIL.Image.new("RGB", (1, 1)).save(picture)
    game = GAME + "".join(f"arcade_gl.Image.open({str(picture)!r})\n" for picture in pictures)
    with start(game, "--trial", stderr=subprocess.PIPE) as trial:
        assert "bat.png, which players won't have" in trial.stderr.read()
    assert trial.returncode == 1


def test_the_trial_fails_for_a_pattern_that_only_its_maker_has(start, tmp_path, tmp_path_factory):
    (tmp_path / "game/points.txt").write_text("1")
    pattern = tmp_path_factory.mktemp("desktop") / "gun.xml"
    pattern.write_text('<bulletml><action label="top"><wait>1</wait></action></bulletml>')
    game = f"{GAME}arcade_gl.patterns.load({str(pattern)!r})\n"
    with start(game, "--trial", stderr=subprocess.PIPE) as trial:
        assert "gun.xml, which players won't have" in trial.stderr.read()


@pytest.mark.parametrize(
    ("ending", "trace"),
    [("1 / 0", "ZeroDivisionError"), ("sys.exit('No.')", "No."), ("os.abort()", "Aborted")],
)
def test_with_no_streams_all_goes_to_a_log_of_its_own(start, tmp_path, ending, trace):
    game = "import os, sys\nprint('★')\nsys.stderr.write('said')\nos.write(2, b'in C')\n"
    assert start(game + ending, preexec_fn=no_streams, cwd=tmp_path).wait() != 0
    log = (tmp_path / "data/moth-game/log.txt").read_text("utf-8")
    assert "★" in log and "in C" in log and trace in log
    assert os.listdir(tmp_path / "data") == ["moth-game"]  # noqa: PTH208


def test_a_crash_is_shown_in_a_box(start):
    with (
        x_server("640x480") as display,
        start("1 / 0", env=os.environ | {"DISPLAY": display}, preexec_fn=no_streams) as game,
    ):
        try:
            until(lambda: PIL.ImageGrab.grab(xdisplay=display).getbbox(), "a box", every=0.2)
            assert game.poll() is None
        finally:
            game.kill()


def test_the_command_says_what_it_needs(tmp_path):
    (tmp_path / "moth.py").write_text(GAME)
    assert "no .py file called laser" in arcade_gl("build", "laser").stderr
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['PyInstaller'] = None")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    done = arcade_gl("build", tmp_path / "moth.py", PYTHONPATH=path)
    assert (done.returncode, "arcade-gl[build]" in done.stderr) == (1, True)
    assert not (tmp_path / "dist").exists()
