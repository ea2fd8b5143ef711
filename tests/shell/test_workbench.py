"""The workbench and the gallery, worked through the app's events."""

import numpy as np
import pytest

from arcade_gl.shell import events
from arcade_gl.shell.screens.gallery import GalleryScreen
from arcade_gl.shell.screens.workbench import WorkbenchScreen
from arcade_gl.shell.workbench.trial import REST_TICKS, Setup
from tests.core.bulletml import direction, fire, pace, repeat, speed, tag, top, wait

STREAM = top(repeat(9999, fire(direction("$rand*40", "aim"), speed("1+$rank")), wait(2)))


def write(path, *definitions, type=None):
    path.write_text(tag("bulletml", "\n", *definitions, type=type))
    return path


@pytest.fixture
def bench(player, tmp_path):
    player.app.push(WorkbenchScreen(player.app, write(tmp_path / "a.xml", STREAM), Setup()))
    return player.screen


def hold(player, button, frames):
    player.send(events.Press(button))
    for _ in range(frames - 1):
        player.send()
    player.send(events.Release(button), seconds=0)


def state(bench):
    trial = bench.timeline.trial
    return trial.tick, trial.ship, trial.hits, trial.barrage.state_hash()


def reds(picture):
    return np.count_nonzero((picture[..., 0] > 200) & (picture[..., 1:].max(axis=2) < 90))


def test_keys_and_the_pointer_steer_the_ship_within_the_field(player, bench):
    hold(player, "left", 10)
    assert bench.timeline.trial.ship == (200, 560)
    hold(player, "s", 30)
    assert bench.timeline.trial.ship == (200, 640)
    player.point(events.PointerDown, 12 + 342 / 4, 12 + 456 / 2)
    assert bench.timeline.trial.ship == pytest.approx((120, 320))


def test_pause_step_and_step_back(player, bench):
    player.wait(1)
    player.tap("space")
    before = state(bench)
    player.wait(0.5)
    assert state(bench) == before
    player.click("Step"), player.tap("period")
    assert bench.timeline.trial.tick == before[0] + 2
    player.tap("comma", "comma")
    assert state(bench) == before


def test_rewinding_passes_through_the_same_states(player, bench):
    seen = set()
    player.send(events.Press("left"))
    for _ in range(100):
        player.send()
        seen.add(state(bench))
    player.send(events.Release("left"), events.Press("backspace"))
    for _ in range(40):
        player.send()
        assert state(bench) in seen
    assert bench.timeline.trial.tick == 101 - 2 * 41
    player.wait(1)
    assert bench.timeline.trial.tick == 0


def test_a_new_rank_shows_the_same_moment_while_paused(player, bench):
    hold(player, "right", 50)
    player.tap("p")
    before = state(bench)
    player.tap("equal"), player.wait(0.5)
    assert state(bench)[:2] == before[:2] and bench.setup.rank == 0.55
    assert np.hypot(*bench.timeline.trial.barrage.bullets.velocity.T) == pytest.approx(1.55)
    player.tap("minus"), player.wait(0.5)
    assert state(bench) == before


def test_saving_reloads_and_an_error_shows_over_the_last_pattern_that_worked(player, bench):
    player.wait(0.5)
    working = reds(player.look())
    write(bench.file.path, top("\n<fier/>"))
    player.wait(0.5)
    assert bench.error.line == 3 and bench.timeline.trial.tick >= 59
    assert reds(player.look()) > working + 300
    bench.file.path.unlink(), player.wait(0.3)
    assert "can't be read" in bench.error.cause and player.look().any()
    write(bench.file.path, top(repeat(7, fire())))
    player.wait(0.4)
    assert not bench.error and len(bench.timeline.trial.barrage.bullets) == 7


def test_an_error_while_running_shows_and_the_window_goes_on(player, bench):
    write(bench.file.path, top(wait(5), "\n", repeat("1e9", wait(0))))
    player.wait(1)
    assert bench.error.line == 3 and bench.timeline.trial.tick > 30 and reds(player.look()) > 300


def test_a_file_that_is_broken_from_the_start_can_be_mended(player, tmp_path):
    (tmp_path / "a.xml").write_bytes(b"\xff\xfe\x00<\n\x01")
    player.app.push(WorkbenchScreen(player.app, tmp_path / "a.xml", Setup()))
    player.tap("period", "comma", "r", "equal", "backspace"), player.wait(0.3)
    assert reds(player.look()) > 300
    write(tmp_path / "a.xml", STREAM, type="horizontal")
    player.wait(0.3)
    assert player.screen.timeline.trial.ship == (80, 240) and player.look().any()


def test_a_pattern_that_ends_starts_again_from_the_emitters_place(player, bench):
    write(bench.file.path, top(fire(speed(0)), pace(2, 1), wait(10)))
    player.tap("p"), player.wait(0.3), player.tap("r")
    bench.timeline.trial.play_to(11 + REST_TICKS)
    assert bench.timeline.trial.barrage.bullets.position.tolist() == [[240, 160]] * 2
    player.click("Loop"), player.tap("r")
    bench.timeline.trial.play_to(200)
    trial = bench.timeline.trial
    assert len(trial.barrage.bullets) == 1 and trial.emitter.position == (240, 178)


def test_hits_are_counted_and_their_circles_can_be_shown(player, bench):
    write(bench.file.path, top(fire(speed(5)), fire(speed(0.5)), wait(999)))
    player.wait(2), player.tap("p")
    plain = player.look()
    player.tap("h")
    greens = [
        (x[:, :354, 1] > x[:, :354, ::2].max(axis=2) + 60.0).sum() for x in (plain, player.look())
    ]
    assert bench.timeline.trial.hits == 1 and greens[0] == 0 < greens[1]


def test_the_gallery_pages_through_a_folder_and_opens_a_file(player, tmp_path):
    (tmp_path / "boss").mkdir()
    for number in range(9):
        write(tmp_path / f"boss/{number}.XML", STREAM)
    write(tmp_path / "wrong.xml", "<top/>"), write(tmp_path / ".hidden.xml")
    player.app.push(GalleryScreen(player.app, tmp_path))
    player.wait(0.3)
    assert all(tile.trial.peak for tile in player.screen.tiles) and len(player.screen.tiles) == 8
    player.click("Next")
    assert [tile.label for tile in player.screen.tiles] == ["8", "wrong"] and player.look().any()
    player.click("wrong")
    assert player.place == "Workbench" and player.screen.error.line == 2
    write(tmp_path / "wrong.xml", STREAM), write(tmp_path / "zeta.xml", STREAM)
    player.tap("escape"), player.wait(0.6)
    assert [bool(tile.trial) for tile in player.screen.tiles] == [True] * 3
    player.tap("pagedown")
    assert player.screen.page == 0
