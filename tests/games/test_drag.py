import numpy as np
import pytest

from arcade_gl.controls import MAX_DRAG, Input
from arcade_gl.games.drag.rules import DragRules
from tests.games.playing import kinds, play


def game(enemy=(0, 0)):
    rules = DragRules(1)
    rules.enemy.position[:] = enemy
    return rules


def kill(rules):
    rules.enemy.position[:] = (100, 100)
    rules.shot.position[:] = (124, 130)
    return next(event.points for event in play(rules) if event.kind == "kill")


def let_past(rules):
    rules.enemy.position[:] = (0, 900)
    return kinds(play(rules))


def test_the_ship_starts_at_300_500_and_moves_as_much_as_the_pointer():
    rules = game()
    assert rules.ship.position == (300, 500)
    play(rules, 1, Input(drag_x=-120, drag_y=7))
    play(rules)
    assert rules.ship.position == (180, 507)


@pytest.mark.parametrize(("drag", "corner"), [(-MAX_DRAG, (0, 0)), (MAX_DRAG, (576, 836))])
def test_the_ship_stays_in_the_field(drag, corner):
    rules = game()
    play(rules, 1, Input(drag_x=drag, drag_y=drag))
    assert rules.ship.position == corner


def test_keys_work_too_and_no_faster_on_a_diagonal():
    straight, diagonal = game(), game()
    play(straight, 1, Input(x=1))
    play(diagonal, 1, Input(x=-1, y=1))
    assert straight.ship.position == (311, 500)
    assert np.hypot(*diagonal.ship.velocity) == pytest.approx(11)


def test_the_shot_rises_ten_a_tick_and_restarts_once_wholly_above():
    rules = game()
    play(rules, 50, Input(drag_x=1))
    assert rules.shot.position.tolist() == [[324, -8]]
    play(rules)
    assert (rules.shot.position + 8).tolist() == [[350 + 32, 500]]


def test_the_enemy_falls_two_a_tick_from_a_whole_x_between_0_and_575():
    starts = np.concatenate([DragRules(seed).enemy.position for seed in range(4000)])
    assert set(starts[:, 0].tolist()) <= set(range(576))
    assert (starts.min(axis=0).tolist(), starts.max(axis=0).tolist()) == ([0, -64], [575, -64])
    rules = game()
    play(rules, 10)
    assert rules.enemy.position.tolist() == [[0, 20]]


def test_an_enemy_past_the_bottom_costs_a_life_and_starts_again():
    rules = game((0, 898))
    play(rules)
    assert rules.lives == 3
    play(rules)
    assert (rules.lives, rules.enemy.position[0, 1]) == (2, -64)


@pytest.mark.parametrize(("dx", "dy", "hits"), [(24, 32, True), (40, 0, True), (24, 32.5, False)])
def test_they_collide_as_circles_touching_included(dx, dy, hits):
    rules = game((100, 98))
    rules.shot.position[:] = (124 + dx, 134 + dy)
    assert ("kill" in kinds(play(rules))) == hits


def test_both_start_again_after_a_kill():
    rules = game()
    kill(rules)
    assert (rules.shot.position.tolist(), rules.enemy.position[0, 1]) == ([[324, 492]], -64)


def test_a_killed_enemy_cannot_also_get_past():
    rules = game((100, 900))
    rules.shot.position[:] = (124, 920)
    play(rules)
    assert (rules.score, rules.lives) == (100, 3)


def test_the_enemy_passes_through_the_ship():
    rules = game((300, 480))
    rules.shot.position[:] = (0, 400)
    assert play(rules, 30) == []
    assert rules.enemy.position.tolist() == [[300, 540]]


def test_a_streak_pays_more_until_an_enemy_gets_past():
    rules = game()
    assert [kill(rules) for _ in range(3)] == [100, 110, 120]
    let_past(rules)
    assert kill(rules) == 100
    assert rules.score == 430


def test_the_enemy_gets_faster_after_five_kills():
    rules, speeds = game(), []
    for _ in range(30):
        kill(rules)
        speeds.append(rules.enemy.velocity[0, 1])
    assert speeds[:5] == [2] * 5
    assert (np.diff(speeds[4:]) > 0).all()
    assert rules.stage == 3


def test_the_third_miss_is_the_last():
    rules = game()
    assert [let_past(rules) for _ in range(3)] == [["miss"], ["miss"], ["miss", "death"]]
    assert kinds(play(rules, 200)) == ["game_over"]
