"""Real key and mouse events, in a real window."""

import json
import signal
import time
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import games
from arcade_gl.audio import SONGS, SOUNDS, recipes, score
from arcade_gl.audio.synth import RATE
from arcade_gl.records.store import Store
from arcade_gl.runs.playback import verify
from tests.audio.capture import Capture, find
from tests.support import x_server
from tests.window.desktop import set_display_scale, wait_for

ROOT = Path(__file__).parents[2]


def playing(launch, name, **environment):
    program = launch("play", name, "--seed", 1, **environment)
    program.wait_for(games.load(name).title).focus().let_frames_pass()
    program.keys("Return", then="Playing")
    return program


@pytest.mark.parametrize(
    ("name", "key", "step"),
    [("polar-star", "Left", (-1, 0)), ("laser", "w", (0, -1)), ("side", "Down", (0, 1))],
)
def test_keys_steer_and_fire(launch, name, key, step):
    program = playing(launch, name)
    program.hold(key)
    program.keys("space")
    program.let_frames_pass()
    run = program.recorded_run()
    assert {(tick.x, tick.y) for tick in run.inputs} == {(0, 0), step}
    assert sum(tick.trigger for tick in run.inputs) == 1
    assert verify(run).tick == run.ticks


def test_number_keys_launch_formations(launch):
    program = playing(launch, "formations")
    program.keys("1", "4", "minus")
    program.let_frames_pass()
    assert [tick.action for tick in program.recorded_run().inputs if tick.action] == [1, 4, 5]


@pytest.mark.parametrize(("scale", "size"), [(1, (900, 450)), (1.5, (700, 900)), (2, (1000, 600))])
def test_the_mouse_drags_the_ship_at_any_display_scale(launch, display, scale, size):
    set_display_scale(display, scale)
    program = playing(launch, "drag")
    set_display_scale(display, 1)
    program.resize(*size)
    program.move_to(320, 200)
    program.xdotool("mousedown", 1, "mousemove_relative", "--", -60, 30, "mouseup", 1)
    program.let_frames_pass()
    moved = np.subtract(verify(program.recorded_run()).ship.position, (300, 500))
    pixels_a_unit = (size[1] if size[0] > size[1] else size[1] - 76 * size[0] / 640) / 900
    assert moved * pixels_a_unit == pytest.approx((-60, 30), abs=1)


def test_from_the_launcher_through_pause_settings_and_game_over_and_back(launch, home):
    program = launch().wait_for("").focus()
    program.resize(480, 360)
    program.click(560, 394, then="Side Shot")
    program.keys("Return", then="Playing")
    program.keys("Escape", then="Paused")
    program.click(320, 296, then="Settings")
    program.keys("Right", "Right")
    program.click(170, 250, then="Your name")
    program.xdotool("type", "Ada L")
    program.keys("Return", then="Settings")
    program.click(320, 425, then="Paused")
    program.keys("Escape", then="Game over")
    time.sleep(0.8)  # it ignores keys at first
    program.let_frames_pass()
    program.click(320, 351, then="High scores")
    program.keys("Return", then="Replay")
    program.keys("Escape", "Escape", then="Game over")
    program.xdotool("click", 3)
    program.wait_for("").keys("Escape", "Return")
    program.finish()
    assert [entry.name for entry in Store().top(games.load("side"))] == ["Ada L"]
    assert "volume = 40" in (home / "settings.ini").read_text()


def test_focus_lost_with_a_key_down_pauses_and_the_key_is_neither_stuck_nor_dead(launch):
    program = playing(launch, "polar-star")
    program.xdotool("keydown", "Right")
    program.let_frames_pass()
    program.xdotool("windowfocus", program.xdotool("search", "--maxdepth", 0, "").split()[0])
    program.wait_for("Paused")
    program.xdotool("mousemove", 1900, 1000, "keyup", "Right")
    program.focus().keys("Return", then="Playing")
    program.let_frames_pass()
    program.hold("Right")
    program.let_frames_pass()
    steering = np.array([tick.x for tick in program.recorded_run().inputs])
    assert [step for step in np.diff(steering, prepend=0) if step] == [1, -1, 1, -1]


def test_a_stall_pauses_the_game(launch):
    program = launch("play", "laser", stalls=True).wait_for("Laser").focus()
    program.let_frames_pass()
    program.keys("Return", then="(Playing|Paused)")
    program.process.send_signal(signal.SIGSTOP)
    time.sleep(1.5)
    program.process.send_signal(signal.SIGCONT)
    assert program.wait_for("Paused")


def test_fullscreen_toggled_20_times_on_a_small_screen(launch):
    with x_server("700x400") as small_screen:
        program = launch("play", "drag", on=small_screen).wait_for("Drag Shot").focus()
        windowed = program.size
        assert windowed[0] < 700 and windowed[1] < 400
        for size in [(700, 400), windowed] * 10:
            program.keys("F11")
            wait_for(lambda size=size: program.wait_for("Drag Shot").size == size, "the new size")
            picture = program.focus().screenshot()
            assert (picture.shape[1::-1], picture.max()) == (size, 255)
        program.click(150, 356, then="Playing")
        program.close_window()
        program.finish()


def test_effects_and_music_are_heard_and_ctrl_c_keeps_the_run(launch, tmp_path):
    capture = Capture(tmp_path)
    program = playing(launch, "polar-star", **capture.environment)
    start = len(capture.read())
    wait_for(lambda: len(capture.read()) > start + 5 * RATE, "five seconds of sound")
    program.process.send_signal(signal.SIGINT)
    program.finish()
    heard = capture.read()[start:]
    assert find(score.render(SONGS["cruise"])[RATE // 2 : RATE], heard)[1] > 0.6
    assert max(find(take, heard)[1] for take in recipes.render(SOUNDS["shot"])) > 0.3
    assert abs(heard).max() < 1
    (entry,) = Store().top(games.load("polar-star"))
    assert entry.replay.exists()


def test_with_no_sound_card_it_plays_with_one_notice(launch):
    program = playing(launch, "laser", ALSOFT_DRIVERS="none", PULSE_SERVER="unix:/nonexistent")
    program.close_window()
    errors = program.process.communicate()[1]
    assert (program.process.returncode, len(errors.splitlines())) == (0, 1)
    assert "sound" in errors.lower()


def test_with_bloom_the_frame_reaches_the_screen_through_a_texture(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text("bloom = on")
    program = playing(launch, "polar-star")
    program.resize(500, 400)
    program.keys("Escape", then="Paused")
    program.let_frames_pass()

    x, y = program.place

    def screen_shows_the_frame():
        drawn = program.screenshot()[100:]  # below the notice that a screenshot was saved
        return (program.grab()[y + 100 : y + 400, x : x + 500] == drawn).all()

    assert wait_for(screen_shows_the_frame, "the frame")


def test_a_replay_file_is_shown(launch):
    program = launch("replay", ROOT / "tests/replays/laser.replay").wait_for("Replay").focus()
    assert (program.screenshot() != program.screenshot()).any()
    program.keys("Escape")
    program.finish()


def test_the_stress_test_reports_from_a_window(launch):
    report = json.loads(launch("stress", "--sparks", 300, "--frames", 5, "--json").finish())
    assert (report["sparks"], report["frames"]) == (300, 5)


def test_a_game_of_ones_own_starts_pauses_and_quits(launch_python, home):
    program = launch_python(ROOT / "examples/boss_fight.py").wait_for("Prism Queen").focus()
    program.let_frames_pass()
    program.keys("Return", then="Playing")
    program.hold("Left")
    program.keys("p", then="Paused")
    program.keys("Up", "Return", then="Prism Queen")
    program.keys("Escape")
    program.finish()
    assert not list(home.glob("replays/*"))
