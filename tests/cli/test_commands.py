"""The command line, in processes with no display."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from arcade_gl import __version__, catalog, core
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import Replay
from tests.support import arcade_gl

ONLY_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")
REPLAYS = Path(__file__).parents[1] / "replays"


def answer(*args, **environment):
    done = arcade_gl(*args, "--json", **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def refusal(*args, **environment):
    done = arcade_gl(*args, **environment)
    assert done.returncode and len(done.stderr.splitlines()) in (1, 2), done.stderr
    return done.stderr


@pytest.fixture
def no_gl(tmp_path):
    """An environment in which the GL libraries fail to load."""
    folder = tmp_path / "libraries"
    folder.mkdir()
    for name in ("libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"):
        (folder / name).touch()
    return {"LD_LIBRARY_PATH": str(folder)}


@pytest.mark.parametrize(("flag", "text"), [("--help", "simulate"), ("--version", __version__)])
def test_help_and_version_load_nothing_heavy(flag, text):
    command = [sys.executable, "-X", "importtime", "-m", "arcade_gl", flag]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert text in done.stdout
    assert not any(name in done.stderr for name in ("numpy", "pyglet", "moderngl"))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["play", "polarstra"], "Did you mean polar-star?"),
        (["paly"], "Did you mean play?"),
        (["laser"], "Did you mean play laser?"),
        (["scores", "export", "laser", REPLAYS / "side.replay"], "would replace"),
        (["simulate", "qqq"], "The games are polar-star, laser"),
        (["simulate", "laser", "--ticks", "many"], "'many' is not a whole number"),
        (["simulate", "laser", "--seed", "-1"], "at least 0"),
        (["simulate", "laser", "--screenshot", "a.jpg"], "should end in .png"),
        (["replay", "missing.replay"], "missing.replay: No such file"),
        (["replay", __file__], "not a replay of Arcade GL"),
        (["replay", REPLAYS / "side.replay", "--gif", "a.gif", "--start", 999], "ends at second"),
        (["stress", "--sparks", 10**12], "GB of memory"),
        (["stress", "--bullets", 10**12], "at most 10,000,000 bullets"),
        (["stress", "--bullets", "--circles", 5], "leave out --sparks and --circles"),
        (["stress", "--size", "800x600"], "add --headless"),
        (["stress", "--headless", "--size", "4k"], "as in 1920x1080"),
        pytest.param([], "There is no display", marks=ONLY_LINUX),
    ],
)
def test_a_mistake_ends_in_a_line_or_two(args, message):
    assert message in refusal(*args)


@ONLY_LINUX
def test_with_no_gl_library_only_a_window_fails_and_it_says_what_to_install(no_gl, display):
    assert "apt install libgl1" in refusal(DISPLAY=display, **no_gl)
    assert answer("stress", "--headless", "--frames", 2, **no_gl)["path"] == "raster"


def test_an_old_opengl_is_named(display):
    assert "OpenGL 3.3" in refusal(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")


def test_doctor_says_what_works_and_what_to_install(display, home, no_gl):
    healthy = arcade_gl("doctor", DISPLAY=display).stdout
    assert all(line.startswith("ok") for line in healthy.splitlines())
    assert all(word in healthy for word in (core.simd(), "OpenGL", "OpenAL", str(home)))
    ailing = arcade_gl("doctor", **no_gl)
    assert "apt install" in ailing.stdout and not ailing.stderr


def test_simulate_gives_one_result_on_every_simd_path():
    args = ("simulate", "polar-star", "--seed", 3, "--ticks", 20_000)
    first, *others = (answer(*args, ARCADE_GL_SIMD=path) for path in core._simd_paths())
    assert first.keys() >= {"game", "ticks", "score", "stage", "game_over", "state_hash"}
    assert first["stage"] > 1 and all(other == first for other in others)


@pytest.mark.parametrize("name", catalog.NAMES)
def test_simulate_saves_a_frame_and_a_replay_with_the_same_outcome(name, tmp_path, renderer):
    picture, replay = tmp_path / "last.png", tmp_path / "run.replay"
    outcome = answer("simulate", name, "--ticks", 400, "--screenshot", picture, "--record", replay)
    assert verify(Replay.load(replay)).state_hash() == outcome["state_hash"]
    pixels, (width, height) = np.asarray(PIL.Image.open(picture)), catalog.load(name).size
    assert pixels.shape[1] / pixels.shape[0] == pytest.approx(width / height, abs=0.01)
    assert len(np.unique(pixels[::4, ::4].reshape(-1, 3), axis=0)) > 500


@pytest.mark.parametrize("name", catalog.NAMES)
def test_the_committed_replays_still_play(name, simd_path):
    replay = Replay.load(REPLAYS / f"{name}.replay")
    assert (replay.game.name, verify(replay).state_hash()) == (name, replay.checkpoints[-1])


def test_verify_gives_the_outcome_or_the_first_checkpoint_that_differs(tmp_path):
    replay = Replay.load(REPLAYS / "laser.replay")
    assert answer("replay", REPLAYS / "laser.replay", "--verify")["score"] == replay.score
    wrong = (*replay.checkpoints[:2], *["0" * 16] * (len(replay.checkpoints) - 2))
    replace(replay, checkpoints=wrong).save(tmp_path / "wrong.replay")
    assert "checkpoint 3 of" in refusal("replay", tmp_path / "wrong.replay", "--verify")


def test_a_clip_is_exported(tmp_path, renderer):
    clip = tmp_path / "clip.gif"
    done = arcade_gl("replay", REPLAYS / "side.replay", "--gif", clip, "--start", 5, "--seconds", 1)
    assert (done.returncode, done.stderr) == (0, "")
    with PIL.Image.open(clip) as gif:
        assert (gif.n_frames, gif.size, gif.info["duration"]) == (25, (600, 327), 40)
