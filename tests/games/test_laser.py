from dataclasses import replace

import numpy as np
import pytest

from arcade_gl import core
from arcade_gl.game import Input
from arcade_gl.games.laser.rules import V1, LaserRules
from arcade_gl.kit.rules.paths import PATHS
from tests.games.playing import kinds, play, ticks_with

AUTO = Input(auto_fire=True)


def empty_field(**changes):
    """No formation arrives, no enemy fires, and enemies hold still."""
    rules = LaserRules(1, replace(V1, **{"fire_chance": 0.0, "path_rate": 0.0, **changes}))
    rules.next_formation = -1
    return rules


def harmless(seed=1, **changes):
    rules = LaserRules(seed, replace(V1, **changes))
    rules.safe_until = 10**9
    return rules


def add_enemy(rules, x, y, formation=0):
    # The dive starts at the origin, so the shift is the position.
    rules.enemies.spawn((x, y), shift=(x, y), formation=formation)


def shoot_down(rules, count, formation=0):
    events = []
    for _ in range(count):
        rules.lasers.spawn(rules.enemies.position[rules.enemies["formation"] == formation][0])
        events += play(rules)
    return events


def add_formation(rules, formation):
    for k in range(8):
        add_enemy(rules, 20 + 40 * k, 50 + 40 * formation, formation)


@pytest.mark.parametrize("x", [-1, 0, 1])
@pytest.mark.parametrize("y", [-1, 0, 1])
def test_the_ship_moves_in_eight_directions_at_one_speed(x, y):
    rules = empty_field()
    play(rules, 1, Input(x, y))
    step = np.subtract(rules.ship.position, V1.start)
    assert np.sign(step).tolist() == [x, y]
    assert np.hypot(*step) == pytest.approx(V1.ship_speed if x or y else 0)


@pytest.mark.parametrize(("way", "corner"), [(-1, (14, 14)), (1, (346, 466))])
def test_the_ship_stays_in_the_field(way, corner):
    rules = empty_field()
    play(rules, 300, Input(way, way))
    assert rules.ship.position == corner


@pytest.mark.parametrize("controls", [AUTO, Input(fire=True), Input(fire=True, trigger=True)])
def test_one_shot_every_18_ticks_whatever_fires_it(controls):
    assert ticks_with("fire", empty_field(), 60, controls) == [1, 19, 37, 55]


def test_nothing_fires_with_auto_fire_off():
    assert ticks_with("fire", empty_field(), 60) == []


@pytest.mark.parametrize(("out", "after"), [(17, 20), (18, 18)])
def test_a_shot_needs_fewer_than_18_lasers_out(out, after):
    rules = empty_field()
    rules.lasers.spawn(np.full((out, 2), 100))
    play(rules, 1, AUTO)
    assert len(rules.lasers) == after


def test_a_shot_is_three_lasers_that_fan_out_curve_forward_and_leave():
    rules = empty_field()
    play(rules, 1, AUTO)
    assert sorted(np.sign(rules.lasers.velocity[:, 0].round(3))) == [-1, 0, 1]
    play(rules, 40)
    assert np.ptp(rules.lasers.position[:, 0]) > 30
    assert rules.lasers.velocity[:, 0] == pytest.approx(0, abs=0.05)
    play(rules, 40)
    assert len(rules.lasers) == 0


@pytest.mark.parametrize(
    ("laser_y", "enemy", "bend"),
    [
        (300, (210, 150), 1),
        (300, (150, 150), -1),
        (300, (260, 150), 0),  # beside the cone
        (300, (185, 350), 0),  # behind
        (150, (200, -15), 0),  # off screen
    ],
)
def test_lasers_bend_a_little_toward_enemies_in_a_narrow_cone(laser_y, enemy, bend):
    rules = empty_field()
    rules.lasers.spawn((180, laser_y), velocity=(0, -1), homing=V1.laser_bend, aim=(180, -1e4))
    add_enemy(rules, *enemy)
    play(rules, 5)
    sideways = rules.lasers.velocity[0, 0]
    assert np.sign(sideways.round(4)) == bend
    assert abs(sideways) < 0.1


def test_formations_of_eight_arrive_on_ticks_1_97_193():
    rules = harmless()
    play(rules, 200)
    ticks, sizes = np.unique(rules.enemies["formation"], return_counts=True)
    assert (ticks.tolist(), sizes.tolist()) == ([1, 97, 193], [8, 8, 8])


@pytest.mark.parametrize("seed", range(8))
def test_each_ship_flies_the_shifted_path_24_ticks_behind_the_last(seed):
    rules = harmless(seed, formation_every=10**6)
    play(rules, 41)
    path, shift = PATHS[rules.enemies["path"][0]], rules.enemies["shift"][0].copy()
    leader = rules.enemies.position[0].copy()
    assert leader == pytest.approx(core.formation(path, [-8 + 40 / 2])[0][0] + shift)
    for follower in range(1, 7):
        play(rules, 24)
        assert rules.enemies.position[follower].tolist() == leader.tolist()


def test_paths_are_equally_likely_and_start_at_a_random_x():
    firsts = [LaserRules(seed) for seed in range(800)]
    for rules in firsts:
        play(rules)
    assert np.bincount([r.enemies["path"][0] for r in firsts]) == pytest.approx([200] * 4, abs=40)
    assert len({r.enemies.position[0, 0] for r in firsts}) > 700


def test_enemies_enter_and_leave_out_of_sight_and_stay_within_reach():
    rules = harmless(fire_chance=0.0)
    seen = {}
    for _ in range(1700):
        play(rules)
        x, y = rules.enemies.position.T
        assert ((x > 0) & (x < 360))[rules.on_screen()].all()
        now = dict(zip(rules.enemies.id.tolist(), y.tolist(), strict=True))
        assert all(now[new] <= -16 for new in now.keys() - seen)
        assert all(abs(now[kept] - seen[kept]) < 9 for kept in now.keys() & seen)
        assert all(not -12 < seen[gone] < 492 for gone in seen.keys() - now)
        seen = now
    assert rules.enemies["formation"].min() > 1700 - 900


def test_enemies_on_screen_fire_with_probability_0_005():
    rules = empty_field(fire_chance=V1.fire_chance, shot_speed=50.0)
    rules.safe_until = 10**9
    for _ in range(100):
        add_enemy(rules, 100, 100)
        add_enemy(rules, 100, -20)
    guns = np.concatenate([event.where for event in play(rules, 1700)])
    assert len(guns) == pytest.approx(100 * 1700 * 0.005, rel=0.1)
    assert (guns == 100).all()


def test_a_shot_flies_straight_at_the_player_and_moves_from_the_next_tick():
    rules = empty_field(fire_chance=1.0)
    add_enemy(rules, 180 - 90, 420 - 120)
    play(rules)
    assert rules.shots.position.tolist() == [[90, 300]]
    assert rules.shots.velocity[0] == pytest.approx(np.array([0.6, 0.8]) * V1.shot_speed)


def test_shots_that_leave_are_removed():
    rules = empty_field()
    rules.shots.spawn_ring((100, 100), 7, 3.0)
    play(rules, 200)
    assert len(rules.shots) == 0


def test_full_pools_ignore_shots_and_formations():
    rules = harmless(fire_chance=1.0, shot_cap=5, enemy_cap=12)
    play(rules, 150)
    assert (len(rules.shots), len(rules.enemies)) == (5, 8)


@pytest.mark.parametrize(("distance", "hits"), [(13.9, True), (14, False)])
def test_a_laser_hits_when_its_head_is_inside_an_enemy(distance, hits):
    rules = empty_field()
    add_enemy(rules, 100, 100)
    rules.lasers.spawn((100, 100 + distance))
    assert kinds(play(rules)) == ["kill"] * hits
    assert (rules.score, len(rules.lasers), len(rules.enemies)) == (50 * hits, 1 - hits, 1 - hits)


def test_everything_moves_before_it_collides():
    rules = empty_field()
    add_enemy(rules, 100, 100)
    rules.lasers.spawn((100, 118), velocity=(0, -5))
    rules.shots.spawn((190, 420), velocity=(-2, 0))
    assert kinds(play(rules, 1, Input(x=1))) == ["kill", "hurt"]


def test_a_dead_enemy_scores_once_and_neither_rams_nor_fires():
    rules = empty_field(fire_chance=1.0)
    add_enemy(rules, *V1.start)
    rules.lasers.spawn([V1.start, V1.start])
    assert kinds(play(rules)) == ["kill"]
    assert (rules.score, rules.lives, len(rules.lasers), len(rules.shots)) == (50, 5, 1, 0)


@pytest.mark.parametrize(("distance", "hits"), [(5.9, True), (6, False)])
def test_a_shot_hits_when_its_centre_is_inside_the_ship(distance, hits):
    rules = empty_field()
    rules.shots.spawn((180 + distance, 420))
    play(rules)
    assert (rules.lives, len(rules.shots)) == (5 - hits, 1 - hits)


@pytest.mark.parametrize(("distance", "hits"), [(19.9, True), (20, False)])
def test_an_enemy_hits_when_nearer_than_both_radii(distance, hits):
    rules = empty_field()
    add_enemy(rules, 180 + distance, 420)
    play(rules)
    assert (rules.lives, len(rules.enemies), rules.score) == (5 - hits, 1 - hits, 0)


def test_one_hit_a_tick_and_a_shot_comes_before_an_enemy():
    rules = empty_field()
    add_enemy(rules, 180, 420)
    rules.shots.spawn([(181, 420), (182, 420)])
    (hurt,) = play(rules)
    assert hurt.where.tolist() == [[181, 420]]
    assert (rules.lives, len(rules.shots), len(rules.enemies)) == (4, 1, 1)


def test_a_hit_brings_120_safe_ticks_in_which_lasers_still_kill():
    rules = empty_field()
    rules.shots.spawn([V1.start] * 2)
    add_enemy(rules, 180, 200)
    assert "hurt" in kinds(play(rules))
    assert set(kinds(play(rules, 120, AUTO))) == {"fire", "kill"}
    assert "hurt" in kinds(play(rules))


def test_game_over_follows_the_last_hit_by_120_ticks():
    rules = empty_field()
    rules.lives = 1
    rules.shots.spawn(V1.start)
    assert kinds(play(rules)) == ["hurt", "death"]
    assert ticks_with("game_over", rules, 300, AUTO) == [121]


def test_lasers_in_flight_score_nothing_after_the_last_life():
    rules = empty_field()
    rules.lives = 1
    rules.shots.spawn(V1.start)
    add_formation(rules, 0)
    play(rules)
    assert kinds(shoot_down(rules, 8)) == ["kill"] * 8
    assert rules.score == 0


def test_whole_formations_earn_a_chain_that_a_hit_breaks():
    rules = empty_field()
    bonuses = []
    for formation in range(3):
        if formation == 2:
            rules.shots.spawn(V1.start)
        add_formation(rules, formation)
        bonuses += [e.points for e in shoot_down(rules, 8, formation) if e.kind == "wipe"]
    assert bonuses == [100, 200, 100]
    assert rules.score == 24 * 50 + 400


def test_a_formation_that_falls_in_one_tick_earns_one_bonus():
    rules = empty_field()
    add_formation(rules, 0)
    rules.lasers.spawn(rules.enemies.position)
    play(rules)
    assert rules.score == 8 * 50 + 100


def test_a_formation_that_lost_a_ship_another_way_earns_no_bonus():
    rules = empty_field()
    add_formation(rules, 0)
    rules.enemies.kill(0)
    play(rules)
    assert "wipe" not in kinds(shoot_down(rules, 7))


@pytest.mark.parametrize(("before", "after"), [(3, 4), (5, 5)])
def test_points_win_back_a_lost_life(before, after):
    rules = empty_field()
    rules.lives, rules.score = before, V1.repair_every - 50
    add_formation(rules, 0)
    shoot_down(rules, 3)
    assert rules.lives == after


def test_later_stages_send_more_formations_and_more_and_faster_shots():
    assert ticks_with("stage", empty_field(), 3600) == [1800, 3600]

    def pressure(stage):
        rules = harmless()
        rules.stage = stage
        shots = kinds(play(rules, 800)).count("enemy_fire")
        return rules.enemies.id[-1], shots, np.hypot(*rules.shots.velocity[-1])

    assert np.greater(pressure(6), pressure(1)).all()
