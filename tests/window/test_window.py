"""Real key and mouse events, in a real window."""

import itertools
import json
import signal
import time
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import catalog
from arcade_gl.audio import SONGS, SOUNDS, recipes, score
from arcade_gl.audio.synth import RATE
from arcade_gl.shell.clock import STALL_SECONDS
from arcade_gl.shell.screens.game_over import DEAF_SECONDS
from tests.audio.capture import Capture, find
from tests.support import arcade_gl, x_server
from tests.window.desktop import KEY_AT, set_display_scale, wait_for

ROOT = Path(__file__).parents[2]
TARGET = Path(__file__).with_name("target.py")


def playing(launch, game, *args, **options):
    program = launch("play", game, "--seed", 1, *args, **options)
    program.wait_for("Target" if game == TARGET else catalog.load(game).title).focus()
    program.click("Start", then="Playing")
    program.let_ticks_pass()
    return program


def steering(program):
    """Each direction that the player has taken, in order."""
    steps = ((tick.x, tick.y) for tick in program.let_ticks_pass())
    return [step for step, _ in itertools.groupby(steps)]


def ranked_names():
    return [row["name"] for row in json.loads(arcade_gl("scores", "list", TARGET, "--json").stdout)]


def test_keys_steer_and_fire(launch):
    program = playing(launch, "laser")
    program.hold("Left")
    program.keys("space")
    assert steering(program) == [(0, 0), (-1, 0), (0, 0)]
    assert sum(tick.trigger for tick in program.look().inputs) == 1


@pytest.mark.parametrize(("layout", "shown"), [("ru", "W A S D"), ("fr", "Z Q S D")])
def test_on_another_layout_the_same_keys_steer_fire_and_pause(launch, keyboard, layout, shown):
    keyboard.set_layout(layout)
    program = launch("play", TARGET, on=keyboard.display).wait_for("Target").focus()
    assert shown.replace(" ", "") in "".join(program.look().texts).replace(" ", "")
    program.click("Start", then="Playing")
    for place in "wasdz":
        program.hold(KEY_AT[place])
    assert [step for step in steering(program) if any(step)] == [(0, -1), (-1, 0), (0, 1), (1, 0)]
    assert sum(tick.trigger for tick in program.look().inputs) == 1
    program.keys(KEY_AT["p"], then="Paused")


def test_a_key_that_is_down_while_the_layout_changes_is_not_left_stuck(launch, keyboard):
    program = playing(launch, TARGET, on=keyboard.display)
    program.xdotool("keydown", KEY_AT["a"])
    program.let_ticks_pass()
    keyboard.set_layout("fr")
    program.xdotool("keyup", KEY_AT["a"])
    assert steering(program) == [(0, 0), (-1, 0), (0, 0)]


@pytest.mark.parametrize(("scale", "size"), [(1, (900, 450)), (1.5, (700, 900)), (2, (1000, 600))])
def test_the_mouse_drags_the_ship_at_any_display_scale(launch, keyboard, home, scale, size):
    home.mkdir()
    (home / "settings.ini").write_text("screen_buttons = off")
    set_display_scale(keyboard.display, scale)
    program = playing(launch, "drag", on=keyboard.display)
    program.resize(*size)
    program.move_to(320, 200)
    program.xdotool("mousedown", 1, "mousemove_relative", "--", -60, 30, "mouseup", 1)
    moved = np.sum([(tick.drag_x, tick.drag_y) for tick in program.let_ticks_pass()], axis=0)
    assert moved * size[1] / 900 == pytest.approx((-60, 30), abs=1)


def test_from_the_launcher_through_pause_settings_and_game_over_and_back(launch, home):
    program = launch("play", TARGET).wait_for("Target").focus()
    program.resize(480, 360)
    program.move_to(320, 240)
    program.xdotool("click", 3)
    program.wait_for("").click("TARGET", then="Target")
    program.keys("Return", then="Playing")
    program.let_ticks_pass()
    program.keys("Escape", then="Paused")
    program.click("Settings", then="Settings")
    program.keys("Right", "Right")
    program.click("Name", then="Your name")
    program.xdotool("type", "Ada L")
    program.keys("Return", then="Settings")
    program.keys("Escape", then="Paused")
    program.keys("Escape", then="Playing")
    program.let_ticks_pass()
    program.keys("x", then="Game over")
    time.sleep(DEAF_SECONDS)
    program.look()
    program.click("High scores", then="High scores")
    wait_for(lambda: "Ada L" in program.look().texts, "the table")
    program.keys("Return", then="Replay")
    program.keys("Escape", "Escape", then="Game over")
    program.keys("Escape", then="")
    program.keys("Escape", "Return")
    program.finish()
    assert ranked_names() == ["Ada L"]
    assert "volume = 40" in (home / "settings.ini").read_text()


@pytest.mark.parametrize("ending", ["the close button", "SIGINT", "SIGTERM", "SIGHUP"])
def test_a_run_in_progress_is_kept_however_the_program_is_asked_to_end(launch, home, ending):
    program = playing(launch, TARGET)
    if ending.startswith("SIG"):
        program.process.send_signal(getattr(signal, ending))
    else:
        program.close_window()
    program.finish()
    (replay,) = home.glob("replays/*.replay")
    assert arcade_gl("replay", replay, "--verify", "--game", TARGET).returncode == 0
    assert len(ranked_names()) == 1


def test_focus_lost_with_a_key_down_pauses_and_the_key_is_neither_stuck_nor_dead(launch):
    program = playing(launch, TARGET)
    program.xdotool("keydown", "Right")
    program.let_ticks_pass()
    program.xdotool("windowfocus", program.xdotool("search", "--maxdepth", 0, "").split()[0])
    program.wait_for("Paused")
    program.xdotool("mousemove", 1900, 1000, "keyup", "Right")
    program.focus().keys("Escape", then="Playing")
    program.let_ticks_pass()
    program.hold("Right")
    assert [x for x, _ in steering(program)] == [0, 1, 0, 1, 0]


def test_a_stall_pauses_the_game(launch):
    program = launch("play", TARGET, stall_seconds=STALL_SECONDS).wait_for("Target").focus()
    program.click("Start", then="(Playing|Paused)")
    program.look()
    program.process.send_signal(signal.SIGSTOP)
    time.sleep(1.5 * STALL_SECONDS)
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
        program.click("Start", then="Playing")
        program.close_window()
        program.finish()


def test_effects_and_music_are_heard(launch, tmp_path):
    capture = Capture(tmp_path)
    program = playing(launch, "polar-star", "--mode", "classic", **capture.environment)
    # A busy machine leaves gaps in the sound, so any one piece that is whole will do.
    music = np.split(score.render(SONGS["cruise"])[: 4 * RATE], 8)
    shots = recipes.render(SOUNDS["shot"])
    for pieces, likeness in [(music, 0.6), (shots, 0.3)]:

        def is_heard(pieces=pieces, likeness=likeness):
            heard = capture.read()[-12 * RATE :]
            return len(heard) and any(find(piece, heard)[1] > likeness for piece in pieces)

        wait_for(is_heard, "the sound", every=0.5)
    program.close_window()
    program.finish()
    assert abs(capture.read()).max() < 1


def test_with_no_sound_card_it_plays_with_one_notice(launch):
    program = playing(launch, "laser", ALSOFT_DRIVERS="none", PULSE_SERVER="unix:/nonexistent")
    program.close_window()
    errors = program.process.communicate()[1]
    assert (program.process.returncode, len(errors.splitlines())) == (0, 1)
    assert "sound" in errors.lower()


@pytest.mark.parametrize("bloom", ["on", "off"])
def test_the_frame_reaches_the_screen_through_a_texture(launch, home, bloom):
    home.mkdir()
    (home / "settings.ini").write_text(f"bloom = {bloom}")
    program = playing(launch, "polar-star")
    program.resize(500, 400)
    program.keys("Escape", then="Paused")
    x, y = program.place

    def screen_shows_the_frame():
        drawn = program.screenshot()[100:]  # below the notice that a screenshot was saved
        return (program.grab()[y + 100 : y + 400, x : x + 500] == drawn).all()

    assert wait_for(screen_shows_the_frame, "the frame")


def test_a_replay_file_is_shown(launch):
    program = launch("replay", ROOT / "tests/replays/laser.replay").wait_for("Replay").focus()
    first = program.screenshot()[200:]
    assert wait_for(lambda: (program.screenshot()[200:] != first).any(), "it to move")
    program.keys("Escape")
    program.finish()


@pytest.mark.parametrize("things", ["sparks", "bullets"])
def test_the_stress_test_reports_from_a_window(launch, things):
    report = json.loads(launch("stress", f"--{things}", 300, "--frames", 5, "--json").finish())
    assert (report[things], report["frames"]) == (300, 5)


def test_a_game_of_ones_own_starts_pauses_and_quits(launch_python, home):
    program = launch_python(ROOT / "examples/boss_fight.py").wait_for("Prism Queen").focus()
    program.keys("Return", then="Playing")
    program.hold("Left")
    program.keys("p", then="Paused")
    program.click("Quit", then="Prism Queen")
    program.keys("Escape")
    program.finish()
    assert not list(home.glob("replays/*"))
