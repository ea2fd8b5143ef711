"""Searches of Polar Star's campaign for what would be unfair, and for ways to cheat it."""

import itertools

import numpy as np
import pytest

from arcade_gl import Input, catalog
from arcade_gl.games.polar_star.campaign.rules import SECTIONS, space
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.kit.pilot import BLIND_PLAYERS
from tests.games.playing import play_out

HALF_A_SECOND = 30
EVERY = 5  # ticks between looks


def campaign(mode):
    return catalog.load("polar-star", mode)


def in_section(rules, place):
    return rules.reached == place and rules.tally is None and rules.lives


def test_what_the_rules_take_to_be_in_view_is_what_the_camera_shows():
    places = np.array(list(itertools.product(np.arange(-200.3, 200, 3), np.arange(0.5, 200, 3))))
    shown = [SCENE.holds(*point) for point in lens.to_field(places)]
    assert space.in_view(*places.T).tolist() == shown


class Watch:
    """How long each thing in a pool has been in view."""

    def __init__(self):
        self._ticks = np.zeros(200_000, int)

    def too_new_to_hurt(self, pool, harmful):
        (x, depth), reach = pool.position.T, pool.radius + 0.8
        left, far, right, near = space.SHIP_LIMITS
        seen = space.in_view(abs(x) - pool.radius, depth)
        self._ticks[pool.id] = (self._ticks[pool.id] + EVERY) * seen
        in_reach = (x > left - reach) & (x < right + reach) & (depth > far - reach)
        in_reach &= harmful & (depth < near + reach)
        return pool.position[in_reach & (self._ticks[pool.id] < HALF_A_SECOND)].tolist()


def test_all_that_can_hurt_has_been_in_view_for_half_a_second_and_was_fired_in_view():
    """On Hard, with nothing shot down and the ship roaming the whole field."""
    rules, bullet_watch, enemy_watch, most = campaign("hard").start(3), Watch(), Watch(), 0
    rules.safe_until = 10**9
    while rules.lives:
        rules.ship.position = 98 * np.sin(rules.tick / 97), 113 + 45 * np.sin(rules.tick / 61)
        rules.age += 3 * (rules.tally is not None) + (bool(rules.phase) and rules.age > 600) * 99
        rules.step(Input())
        if rules.tick % EVERY == 0:
            bullets, enemies = rules.barrage.bullets, rules.enemies
            low = enemies.heights < space.CLEARANCE
            assert not bullet_watch.too_new_to_hurt(bullets, bullets.age >= HALF_A_SECOND)
            assert not enemy_watch.too_new_to_hurt(enemies.pool, low), rules.reached
            seen = space.in_view(*bullets.position.T)
            assert seen[bullets.age < EVERY].all(), rules.reached
            most = max(most, seen.sum())
    assert rules.reached == SECTIONS[-1].place and not rules.barrage.dropped
    assert most >= 1000


@pytest.mark.parametrize("place", [plan.place for plan in SECTIONS])
def test_neither_a_corner_nor_the_middle_of_the_front_is_safe_even_on_easy(place):
    left, far, right, near = space.SHIP_LIMITS
    for spot in ((left, far), (0.0, far), (right, near)):
        rules = campaign("easy").start(1, start_at=place)
        rules.ship.position = spot
        while in_section(rules, place) and not rules.stage_hits:
            rules.step(Input(fire=True))
        assert rules.stage_hits, spot


@pytest.mark.parametrize("player", BLIND_PLAYERS)
def test_blind_play_loses_in_the_first_stage(player):
    rules = play_out(campaign("normal").start(1), BLIND_PLAYERS[player], 20_000)
    assert rules.game_over and rules.stage == 1 and rules.score < 100_000
