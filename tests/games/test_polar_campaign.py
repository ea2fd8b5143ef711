"""The rules of Polar Star's campaign, with the numbers of their first version."""

from collections import Counter

import numpy as np
import pytest

from arcade_gl import Input, Run, catalog, patterns
from arcade_gl.games.polar_star.campaign.rules import SECTIONS, arsenal, beams, routes
from arcade_gl.games.polar_star.campaign.rules.cannon import SLOWEST_TICKS, flight_ticks
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from tests.games.playing import kinds, play, ticks_with

FIRE = Input(fire=True, buttons={"focus"})
PRESS = Input(fire=True, trigger=True)


def start(place, mode="normal", seed=1):
    return Run("polar-star", seed, mode, start_at=place, version=1).rules


def calm(place, mode="normal"):
    """With no pattern running."""
    rules = start(place, mode)
    rules.barrage.clear()
    return rules


def unhurt(rules):
    rules.safe_until = 10**9
    return rules


def stand(rules, kind, x, depth, **columns):
    rules.enemies.launch(kind, routes.ROOTED, x)
    rules.enemies.pool.position[-1] = x, depth
    for name, value in columns.items():
        rules.enemies.pool[name][-1] = value
    rules.barrage.clear()


def shoot_plasma(rules, off=0.0):
    """From where the core will be, or that far beside it. Returns the kinds of event."""
    flight = flight_ticks(135)
    rules.cannon.charge, rules.ship.position = SLOWEST_TICKS, (rules.core_x(flight + 1) + off, 135)
    return kinds(play(rules, 1, PRESS) + play(rules, flight))


def test_classic_is_still_the_default_and_the_three_modes_share_their_places():
    title = catalog.load("polar-star")
    assert (title.mode, title.modes) == ("classic", ("easy", "normal", "hard", "rush", "classic"))
    assert len({tuple(title.in_mode(mode).places) for mode in title.modes[:3]}) == 1


def test_each_stage_brings_kinds_of_its_own_and_has_obstacles_on_the_ground():
    met = set()
    for stage in range(1, 5):
        waves = [plan.waves for plan in SECTIONS if plan.stage == stage]
        own = {one.kind for wave in waves for launches in wave.values() for one in launches}
        assert any(kind <= Kind.MINE for kind in own - met) and Kind.SPIRE in own
        met |= own
    assert met == set(Kind) - {Kind.TOWER}


def test_a_route_passes_through_its_marks_and_is_mirrored_on_the_left():
    enemies = start("").enemies
    for side in (1, -1):
        enemies.launch(Kind.DART, routes.LOOP, 45 * side, side)
    for tick, x, depth in routes.LOOP.marks[:-1]:
        while enemies.pool.age[0] < tick:
            enemies.step()
        assert enemies.pool.position == pytest.approx(
            np.array([(45 + x, depth), (-45 - x, depth)]), abs=0.01
        )


def test_every_pattern_is_used_and_fires_only_bullets_that_have_a_size():
    names = {path.stem for path in arsenal.FOLDER.glob("*.xml")}
    used = {"fury", "overload", "revenge"} | {kind.name.lower() for kind in Kind} & names
    used |= {
        getattr(plan, gun) for plan in SECTIONS for gun in ("keep", "gun") if hasattr(plan, gun)
    }
    assert used == names
    assert {
        label
        for name in names
        for label in patterns.load(arsenal.FOLDER / f"{name}.xml").labels[1:]
    } == set(arsenal.BULLETS)


def test_shots_past_those_that_kill_fly_on_and_a_spire_stops_them_all():
    rules = calm("1-peacock")
    stand(rules, Kind.DART, 0, 100)
    stand(rules, Kind.SPIRE, 0, 60)
    rules.gun.fire(rules.ship.position, focused=True)
    events = play(rules, 25)
    spent = Counter(event.kind for event in events for _ in event.where)
    assert spent == {"struck": 2, "kill": 1, "wreck": 1, "deflected": 2}
    assert (rules.score, len(rules.enemies.pool), len(rules.gun.shots)) == (200, 1, 0)


def test_the_gun_keeps_up_from_the_back_of_the_field():
    rules = unhurt(start(""))
    assert len(ticks_with("shot", rules, 200, Input(y=1, auto_fire=True))) == 40


def test_a_ring_scores_and_a_spire_hurts():
    rules = calm("1-peacock")
    stand(rules, Kind.RING, 0, 135)
    assert kinds(play(rules)) == ["kill", "ring"]
    stand(rules, Kind.SPIRE, 0, 135)
    play(rules)
    assert (rules.score, rules.lives, rules.hit_by) == (400, 3, "a spire")


def test_a_gate_has_no_way_through_but_its_gap():
    rules = unhurt(start("2-slalom"))
    play(rules, 62)
    pool = rules.enemies.pool
    across = np.arange(-98, 98.01, 0.05)
    gaps = abs(across[:, None] - pool.position[:, 0]) - pool.radius - rules.tuning.hit_radius
    clear = across[gaps[:, pool["kind"] == Kind.SPIRE].min(axis=1) >= 0]
    assert np.diff(clear).max() < 0.06 and clear[-1] - clear[0] > 28


@pytest.mark.parametrize(("mode", "answers"), [("normal", False), ("hard", True)])
def test_on_hard_a_wreck_fires_back(mode, answers):
    rules = calm("1-peacock", mode)
    stand(rules, Kind.DART, 0, 60)
    rules.gun.fire(rules.ship.position, focused=True)
    play(rules, 25)
    assert bool(len(rules.barrage.bullets)) == answers


def test_an_assault_is_won_when_its_last_tower_falls_and_the_keep_joins_in_at_half():
    rules = unhurt(start("1-crossfire"))
    for x in (-61.0, 61.0):
        assert (rules.reached, len(rules.keep_guns)) == ("1-crossfire", 1 + (x > 0))
        rules.ship.position = (x, 100.0)
        while "tower_down" not in (happened := kinds(play(rules, 1, FIRE))):
            pass
    assert {"won", "bonus", "cancel"} <= set(happened) and rules.reached == "1-peacock"


def test_the_eclipse_shutters_every_other_tower_in_turn():
    rules = unhurt(calm("4-corona"))
    rules.ship.position = (45.0, 68.0)
    harmed = []
    for wait in (60, 165):
        play(rules, wait)
        before = rules.towers()[45]
        rules.gun.fire(rules.ship.position, focused=True)
        play(rules, 15)
        harmed.append(before - rules.towers()[45])
    assert sorted(harmed) == [0, 4]


def test_a_beam_gives_warning_then_burns_what_it_sweeps_and_spares_the_rest():
    def first_hit(x):
        rules = calm("2-searchlight")
        rules.ship.position = (x * rules.side, 135.0)
        return ticks_with("hurt", rules, 360)[:1], rules.hit_by

    lit, share = 40 + beams.WARNING_TICKS, (60 - np.degrees(np.arctan2(60, 135))) / 64
    (tick,), cause = first_hit(-60)
    assert tick == pytest.approx(lit + 240 * share, abs=6) and cause == "a beam"
    assert first_hit(20) == ([], "")


def test_a_beam_goes_out_with_its_tower_or_a_bomb():
    rules = unhurt(calm("2-scissors"))
    play(rules, 130)
    assert sorted(beam.x for beam in rules.beams) == [-65, 65]
    rules.enemies.pool.remove(rules.enemies.pool.position[:, 0] > 0)
    play(rules)
    assert [beam.x for beam in rules.beams] == [-65]
    play(rules, 1, Input(presses={"bomb"}))
    assert not list(rules.beams)


def test_in_a_siege_the_gun_is_off_and_the_charge_takes_17_seconds():
    events = play(rules := calm("1-peacock"), 17 * 60 - 1, FIRE)
    assert not events and not rules.cannon.ready
    assert kinds(play(rules)) == ["charged"]


@pytest.mark.parametrize(("every", "seconds"), [(1, 8), (54, 12.75)])
def test_grazing_cuts_the_charge_to_as_little_as_8_seconds(every, seconds):
    rules = calm("1-peacock")
    while not rules.cannon.ready:
        if rules.tick % every == every // 2:
            rules.barrage.bullets.spawn((5, 135), radius=1, age=30, lifetime=33)
        play(rules)
    assert rules.tick / 60 == pytest.approx(seconds, abs=0.2)


def test_only_a_fresh_press_launches_the_plasma_and_the_charge_starts_again():
    play(rules := calm("1-peacock"), 17 * 60)
    assert "plasma" not in kinds(play(rules, 30, Input(fire=True, auto_fire=True)))
    assert kinds(play(rules, 30, PRESS)) == ["plasma"]
    assert rules.cannon.charge == 29


@pytest.mark.parametrize("mode", ["easy", "normal", "hard"])
def test_the_core_is_hit_within_its_reach(mode):
    reach = (rules := calm("2-lantern", mode)).tuning.core_reach
    assert "miss" in shoot_plasma(unhurt(rules), reach + 0.1)
    assert "core_hit" in shoot_plasma(rules, -reach + 0.1)


def test_plasma_pierces_enemies_and_obstacles():
    rules = calm("4-iris")
    play(rules, 100)
    for kind, depth in ((Kind.MINE, 110), (Kind.SPIRE, 80), (Kind.MINE, 20)):
        stand(rules, kind, 0, depth)
    events = shoot_plasma(rules)
    assert events.count("kill") == 2 and "core_hit" in events


def test_a_shutter_stops_the_plasma():
    assert "blocked" in shoot_plasma(rules := calm("4-iris"))
    assert rules.reached == "4-iris"


@pytest.mark.parametrize(("misses", "lives", "bonus"), [(0, 3, 10_000), (1, 2, 0)])
def test_a_first_shot_hit_pays_and_gives_a_lost_ship_back(misses, lives, bonus):
    rules = calm("1-peacock")
    rules.lives = 2
    for off in [30] * misses + [0]:
        shoot_plasma(rules, off)
    spare = 45 * 60 - rules.tick
    assert (rules.lives, rules.tally["First-shot hit"]) == (lives, bonus)
    assert rules.tally[f"{spare // 60} seconds to spare"] == 10 * spare


def test_a_siege_grows_harder_after_30_seconds_and_the_fortress_escapes_after_45():
    rules = unhurt(calm("1-peacock"))
    assert ticks_with("overload", rules, 44 * 60) == [30 * 60]
    assert len(rules.barrage.bullets) > 30
    assert "timeout" in kinds(play(rules, 60))
    assert rules.tally["The fortress escaped"] == 0
    play(rules, rules.tuning.tally_ticks)
    assert rules.stage == 2


@pytest.mark.parametrize("hits", [True, False])
def test_the_campaign_is_cleared_only_by_hitting_the_last_core(hits):
    rules = unhurt(calm("4-polar-night"))
    play(rules, 100)
    shoot_plasma(rules, 0 if hits else 40)
    play(rules, 4000)
    assert rules.game_over and rules.statistics()["cleared"] == hits
    assert rules.statistics()["hit_by"] == ("" if hits else "the endless night")


@pytest.mark.parametrize(
    "plan", [plan for plan in SECTIONS if plan.boss], ids=lambda plan: plan.place
)
def test_hard_fires_over_twice_the_bullets_of_easy_in_each_phase(plan):
    def fired(mode):
        rules = unhurt(start(plan.place, mode))
        play(rules, 420)
        return int(rules.barrage.bullets.id.max())

    assert 2 * fired("easy") < fired("hard") > fired("normal")
