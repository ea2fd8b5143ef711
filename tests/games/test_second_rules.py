"""What rules 2 change in Polar Star and Laser, and their boss rushes."""

import itertools

import numpy as np
import pytest

from arcade_gl import Input, catalog
from arcade_gl.games.laser.campaign.rules import WIDTH, boss
from tests.games.playing import kinds, play

GAMES = ["polar-star", "laser"]


def start(game, place="", mode="normal", safe=False):
    rules = catalog.load(game, mode).start(1, start_at=place)
    rules.safe_until = 10**9 if safe else -1
    return rules


def takings(game, place, grazes, holds_fire_for=0):
    """The score of one section alone."""
    rules, pilot = start(game, place), catalog.load(game, "normal").pilot(grazes=grazes)
    while rules.reached == place and rules.tally is None and rules.lives:
        move = pilot(rules)
        rules.step(move._replace(fire=False, trigger=False) if rules.age < holds_fire_for else move)
    return rules.score


@pytest.mark.parametrize(("game", "place"), [("polar-star", "1-crossfire"), ("laser", "sunspots")])
def test_grazing_pays_and_holding_fire_to_graze_more_does_not(game, place):
    bold = takings(game, place, grazes=True)
    assert bold > 2 * takings(game, place, grazes=False)
    for ticks in (start(game, place).section.par, 10**9):
        assert takings(game, place, grazes=True, holds_fire_for=ticks) < bold


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_has_a_par_within_half_its_time(game):
    assert all(0 < plan.par <= plan.ticks / 2 for plan in start(game, mode="rush").sections)


@pytest.mark.parametrize("game", GAMES)
def test_the_autopilot_undoes_a_hit_with_a_bomb(game):
    rules, pilot = start(game), catalog.load(game, "normal").pilot()
    rules.hurt(rules.ship.position, "a test")
    assert "rescue" in kinds(play(rules, 8, pilot)) and rules.lives == rules.tuning.lives


@pytest.mark.parametrize("game", GAMES)
def test_a_hit_as_the_last_phase_runs_out_still_ends_the_run(game):
    rules = start(game, start(game).sections[-1].place)
    rules.age = rules.section.ticks - 2
    rules.hurt(rules.ship.position, "a test")
    play(rules, 200)
    assert (rules.game_over, rules.lives, rules.cleared) == (True, 0, False)


@pytest.mark.parametrize("game", GAMES)
def test_a_rush_is_every_phase_in_turn(game):
    phases = [plan.place for plan in start(game).sections if plan.boss]
    assert list(catalog.load(game, "rush").places) == phases


def test_lasers_rush_has_seven_beams_and_a_hit_costs_none():
    rules = start("laser", mode="rush")
    rules.hurt(rules.ship.position, "a test")
    assert "hurt" in kinds(play(rules, 9)) and rules.cannon.count == 7


@pytest.mark.parametrize("game", GAMES)
def test_hard_fires_more_than_normal_in_every_phase(game):
    def fired(place, mode):
        play(rules := start(game, place, mode, safe=True), 450)
        return rules.barrage.bullets.id.max()

    for place in catalog.load(game, "rush").places:
        assert fired(place, "normal") < fired(place, "hard"), place


def test_each_of_lasers_bosses_moves_in_its_own_way_in_view_and_without_jumps():
    shapes = []
    for place in ("seedfall", "ripples", "pendulum", "lattice", "prominence"):
        play(rules := start("laser", place, "easy", safe=True), 150)
        track = []
        for _ in range(700):
            rules.step(Input())
            track.append(rules.boss.position)
        x, y = (track := np.array(track)).T
        assert min(x.min(), WIDTH - x.max(), y.min()) > boss.AURA and min(np.ptp(track, 0)) > 10
        shapes.append(y)
        assert np.hypot(*np.diff(track, axis=0).T).max() < 1.5 * rules.tuning.speed
    assert all(np.corrcoef(*pair)[0, 1] < 0.9 for pair in itertools.combinations(shapes, 2))
