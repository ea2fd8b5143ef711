import numpy as np
import pytest

from arcade_gl.game import Input
from arcade_gl.games.formations import GAME
from arcade_gl.games.formations.rules import FormationsRules
from arcade_gl.kit.rules.paths import PATHS
from tests.games.playing import kinds, play

ROUTES = {
    1: lambda t: (2 * t, np.where(t < 47.5, 8 * t, 760 - 8 * t)),
    2: lambda t: (50 + 228 - np.abs(np.abs(8 * t) % 456 - 228), 4 * t),
    3: lambda t: (164 + 80 * np.cos(0.12 * t), 80 * np.sin(0.12 * t) + 1.5 * t),
    4: lambda t: (164 + 120 * np.cos(0.12 * t), 60 * np.sin(0.24 * t) + 1.5 * t),
}


def launched(*actions):
    rules = FormationsRules(0)
    for action in actions:
        play(rules, 1, Input(presses={PATHS[action - 1] if isinstance(action, int) else action}))
    return rules


def test_keys_1_to_4_launch_and_there_is_no_score():
    assert [GAME.buttons[path][0] for path in PATHS] == list("1234")
    assert not GAME.scored


@pytest.mark.parametrize("action", ROUTES)
def test_eight_ships_start_ten_apart_and_t_grows_before_they_are_placed(action):
    rules = launched(action)
    for tick in range(1, 100):
        expected = np.column_stack(ROUTES[action](tick - 10.0 * np.arange(8)))
        assert rules.ships.position == pytest.approx(expected, abs=1e-3)
        play(rules)


@pytest.mark.parametrize(
    ("action", "done_at", "place"),
    [
        (1, 100, (200, -40)),
        (2, 121, (106, 484)),
        (3, 325, (185.331, 564.604)),
        (4, 321, (245.789, 541.349)),
    ],
)
def test_ships_leave_at_the_check_values(action, done_at, place):
    assert ROUTES[action](done_at) == pytest.approx(place, abs=1e-3)
    rules = launched(action)
    play(rules, done_at - 2)
    assert len(rules.ships) == 8
    assert rules.ships.position[0] == pytest.approx(np.array(ROUTES[action](done_at - 1)), abs=1e-3)
    play(rules)
    assert len(rules.ships) == 7
    play(rules, 70)
    assert (len(rules.ships), rules.score, rules.game_over) == (0, 0, False)


def test_several_formations_fly_at_once():
    assert np.bincount(launched(1, 3, 3, 4).ships["path"]).tolist() == [8, 0, 16, 8]


@pytest.mark.parametrize(
    ("presses", "gap"),
    [(["wider"] * 2, 12), (["closer"] * 3, 7), (["closer"] * 50, 1), (["wider"] * 50, 30)],
)
def test_the_gap_is_adjustable_within_limits(presses, gap):
    assert (np.diff(launched(*presses, 1).ships["t"]) == -gap).all()


def test_a_launch_past_the_cap_is_ignored():
    rules = FormationsRules(0)
    assert kinds(play(rules, 40, Input(presses={"spiral"}))) == ["launch"] * 8
    assert len(rules.ships) == 64


def test_the_autopilot_shows_every_path():
    rules, pilot, flown = FormationsRules(0), GAME.pilot(), set()
    for _ in range(8):
        play(rules, 50, pilot)
        flown.update(rules.ships["path"].tolist())
    assert flown == {0, 1, 2, 3}
