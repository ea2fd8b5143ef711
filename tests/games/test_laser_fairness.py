"""Searches of Laser's campaign for what would be unfair, and for ways to cheat it."""

from functools import partial

import numpy as np
import pytest

from arcade_gl import Input, catalog
from arcade_gl.games.laser.campaign.rules import HEIGHT, SECTIONS, WIDTH
from arcade_gl.kit.pilot import BLIND_PLAYERS
from tests.games.playing import play_out
from tests.games.test_laser_campaign import FIRE
from tests.games.test_laser_campaign import begin as begin_version

begin = partial(begin_version, version=None)  # the newest
HALF_A_SECOND = 30
CENTRE = np.array((WIDTH / 2, HEIGHT / 2))


def beyond_the_edge(pool):
    """How far out of the field each centre is; it is negative inside."""
    across, down = (abs(pool.position - CENTRE) - CENTRE).T
    return np.maximum(across, down)


def test_whatever_can_reach_the_ship_has_been_in_view_for_half_a_second():
    """On Hard, with nothing shot down and the ship roaming the whole field."""
    rules, ticks_seen = begin(mode="hard", seed=3, safe=True), np.zeros(2_000_000, np.int16)
    edge = rules.ship.limits[0] - rules.tuning.hit_radius
    while rules.lives:
        swing = np.sin(rules.tick / 97), np.sin(rules.tick / 61)
        rules.ship.position = tuple(CENTRE + (CENTRE - 20) * swing)
        rules.age += 999 * (rules.tally is not None or (bool(rules.boss) and rules.age > 560))
        rules.step(Input())
        bullets = rules.barrage.bullets
        outside = beyond_the_edge(bullets)
        ticks_seen[bullets.id[outside < bullets.radius]] += 1
        harmful = (bullets.age >= HALF_A_SECOND) & (outside < bullets.radius - edge)
        assert (ticks_seen[bullets.id[harmful & (bullets.radius > 0)]] >= HALF_A_SECOND).all()
        if rules.boss and not rules.boss.rest:
            assert not len(rules.fleet.pool), "what is left from the waves could not be shot"
        elif not rules.boss:
            assert len(rules.barrage.emitters) <= np.sum(beyond_the_edge(rules.fleet.pool) < 0)
    assert rules.reached == SECTIONS[-1].place and not rules.barrage.dropped


@pytest.mark.parametrize("place", [plan.place for plan in SECTIONS])
def test_no_corner_is_safe_on_easy_nor_the_ground_where_bullets_are_born(place):
    plan = next(plan for plan in SECTIONS if plan.place == place)
    for spot in (14.0, 20.0), (WIDTH - 14.0, HEIGHT - 18.0), (WIDTH / 2, plan.height + 78):
        rules = begin(place, "easy")
        rules.ship.position = spot
        while rules.reached == place and not rules.tally and not rules.stage_hits:
            rules.step(FIRE)
        assert rules.stage_hits, spot


@pytest.mark.parametrize("player", BLIND_PLAYERS)
def test_no_blind_player_sees_the_second_stage(player):
    rules = play_out(begin(), BLIND_PLAYERS[player], 15_000)
    assert (rules.game_over, rules.stage) == (True, 1) and rules.score < 200_000


@pytest.mark.parametrize("late", [False, True])
def test_either_pilot_beats_the_first_boss_on_normal(late):
    rules, pilot = begin("bud"), catalog.load("laser", "normal").pilot(late=late)
    happened = []
    while rules.lives and not rules.tally:
        happened += [event.kind for event in rules.step(pilot(rules))]
    assert happened.count("won") == 3
