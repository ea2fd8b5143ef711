from dataclasses import replace

import numpy as np
import pytest

from arcade_gl import core
from arcade_gl.game import Input
from arcade_gl.games.side import GAME
from arcade_gl.games.side.rules import DRONE, GUNNER, V1, WEAVER, SideRules
from tests.games.playing import kinds, play, play_out, ticks_with

TAP = Input(fire=True, trigger=True)


def empty_field():
    rules = SideRules(1)
    rules.next_group = 10**9
    return rules


def add_enemy(rules, x, y, speed=0, **columns):
    rules.enemies.spawn((x, y), velocity=(-speed, 0), lane=y, **columns)


def wave(stage):
    """The kind and speed of every enemy that a wave sends."""
    rules = SideRules(3, replace(V1, lives=10**6))
    rules.stage, sent = stage, {}
    for _ in range(V1.wave_ticks // 20 - 1):
        play(rules, 20)
        enemies = rules.enemies
        assert ((enemies.position[:, 1] >= 0) & (enemies.position[:, 1] <= 364)).all()
        traits = np.column_stack((enemies["kind"], -enemies.velocity[:, 0]))
        sent.update(zip(enemies.id.tolist(), traits, strict=True))
    return np.array(list(sent.values())).T


def test_the_ship_starts_at_40_300_and_moves_only_up_and_down_3_a_tick():
    rules = empty_field()
    assert rules.ship.position == (40, 300)
    play(rules, 10, Input(x=1, y=-1))
    assert rules.ship.position == (40, 270)


@pytest.mark.parametrize(("way", "edge"), [(-1, 0), (1, 370)])
def test_the_ship_stays_in_the_field(way, edge):
    rules = empty_field()
    play(rules, 200, Input(y=way))
    assert rules.ship.position == (40, edge)


def test_a_laser_leaves_the_ships_position_at_2_a_tick_and_is_removed_at_the_edge():
    rules = empty_field()
    play(rules, 1, TAP)
    assert rules.lasers.position.tolist() == [[40, 300]]
    play(rules, 379)
    assert rules.lasers.position.tolist() == [[798, 300]]
    play(rules, 2)
    assert len(rules.lasers) == 0


def test_a_seventh_laser_is_ignored():
    assert ticks_with("fire", empty_field(), 20, TAP) == [1, 2, 3, 4, 5, 6]


def test_holding_fire_repeats_and_auto_fire_is_ignored():
    assert ticks_with("fire", empty_field(), 100, Input(fire=True)) == [1, 41, 81]
    assert ticks_with("fire", empty_field(), 100, Input(auto_fire=True)) == []


@pytest.mark.parametrize(
    ("touching", "inward"),
    [((385, 110), (1, 0)), ((436, 110), (-1, 0)), ((410, 94), (0, 1)), ((410, 136), (0, -1))],
)
def test_boxes_that_only_touch_do_not_collide(touching, inward):
    rules = empty_field()
    add_enemy(rules, 400, 100)
    rules.lasers.spawn(touching)
    assert play(rules) == []
    rules.lasers.position[:] += inward
    assert kinds(play(rules)) == ["kill"]


def test_a_laser_destroys_all_that_it_overlaps_and_flies_on_for_a_growing_bonus():
    rules = empty_field()
    for x, y in (400, 100), (400, 105), (500, 100):
        add_enemy(rules, x, y)
    rules.lasers.spawn((390, 110), velocity=(2, 0))
    assert [event.points for event in play(rules)] == [100, 200]
    assert [event.points for event in play(rules, 100)] == [300]
    assert (rules.score, len(rules.enemies), len(rules.lasers)) == (600, 0, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_two_lasers_on_one_enemy_score_once_whatever_the_order_of_pairs(monkeypatch, order):
    box_pairs = core.box_pairs
    monkeypatch.setattr(core, "box_pairs", lambda *boxes: [i[::order] for i in box_pairs(*boxes)])
    rules = empty_field()
    add_enemy(rules, 400, 100)
    rules.lasers.spawn([(400, 110), (400, 120)], pierced=[2, 0])
    play(rules)
    assert (rules.score, rules.lasers["pierced"].tolist()) == (300, [3, 0])


def test_a_dead_enemy_neither_hurts_nor_fires():
    rules = empty_field()
    add_enemy(rules, 45, 290, fires_at=1)
    assert kinds(play(rules, 1, TAP)) == ["fire", "kill"]


def test_an_enemy_that_touches_the_ship_costs_a_life():
    rules = empty_field()
    add_enemy(rules, 72, 300, speed=2)
    assert ticks_with("hurt", rules, 100) == [2]
    assert (rules.lives, len(rules.enemies), rules.score) == (4, 0, 0)


def test_a_gunner_fires_at_the_ship_and_its_shot_costs_a_life():
    rules = empty_field()
    add_enemy(rules, 600, 20, fires_at=5)
    assert kinds(play(rules, 300)) == ["enemy_fire", "hurt", "blast"]
    assert (rules.lives, len(rules.shots)) == (4, 0)


def test_a_shot_that_misses_is_removed():
    rules = empty_field()
    add_enemy(rules, 600, 20, fires_at=1)
    play(rules, 300, Input(y=-1))
    assert (rules.lives, len(rules.shots)) == (5, 0)


def test_a_row_that_gets_past_costs_one_life_and_scores_nothing():
    rules = empty_field()
    for k in range(V1.longest_row):
        add_enemy(rules, k * V1.row_gap, 100, speed=2)
    add_enemy(rules, 700, 100, speed=2)
    assert ticks_with("miss", rules, 200) == [19]
    assert (rules.lives, len(rules.enemies), rules.score) == (4, 1, 0)


def test_lasers_in_flight_score_nothing_after_the_last_life():
    rules = empty_field()
    rules.lives = 1
    add_enemy(rules, -40, 100)
    add_enemy(rules, 500, 300)
    play(rules, 1, TAP)
    rules.lasers.position[:] = (500, 300)
    assert kinds(play(rules, 200)) == ["kill", "game_over"]
    assert (rules.score, rules.lives) == (0, 0)


def test_weavers_weave():
    rules = empty_field()
    add_enemy(rules, 700, 100, sway=40)
    play(rules, 70)
    assert rules.enemies.position[0, 1] == pytest.approx(100 + 40 * np.sin(70 * V1.weave_rate))


def test_the_opening_is_drones_at_2_a_tick_and_later_waves_are_harder():
    first_kinds, first_speeds = wave(1)
    later_kinds, later_speeds = wave(5)
    assert (set(first_kinds), set(first_speeds)) == ({DRONE}, {2})
    assert set(later_kinds) == {DRONE, WEAVER, GUNNER}
    assert len(later_kinds) > len(first_kinds)
    assert later_speeds.min() > 2
    assert ticks_with("stage", empty_field(), 3000) == [3000]


def test_a_full_pool_ignores_new_enemies():
    rules = SideRules(1, replace(V1, enemy_cap=2, group_every=5))
    play(rules, 100)
    assert len(rules.enemies) == 2


@pytest.mark.parametrize("seed", range(3))
def test_sweeping_and_firing_blindly_loses(seed):
    def sweep(rules):
        return Input(y=1 if rules.tick // 124 % 2 else -1, fire=True)

    assert play_out(GAME.start(seed), sweep, 120 * 100).game_over
