"""The rules of Laser's campaign, with the numbers of their first version."""

from collections import Counter

import numpy as np
import pytest

from arcade_gl import Input, Run, catalog, patterns
from arcade_gl.games.laser.campaign.rules import HEIGHT, SECTIONS, WIDTH, arsenal, boss, simulation
from arcade_gl.games.laser.campaign.rules.cannon import FULL_POWER
from arcade_gl.games.laser.campaign.rules.fleet import NAMES
from arcade_gl.games.laser.campaign.rules.plans import KINDS, Plan, Wave
from arcade_gl.games.laser.campaign.rules.routes import ROUTES
from tests.games.playing import kinds, play, ticks_with

FIRE = Input(fire=True)
FOCUSED_FIRE = Input(fire=True, buttons={"focus"})
BOMB = Input(presses={"bomb"})
PHASES = [plan for plan in SECTIONS if plan.boss]


def begin(place="", mode="normal", seed=1, safe=False, version=1):
    rules = Run("laser", seed, mode, start_at=place, version=version).rules
    rules.safe_until = 10**9 * safe
    return rules


def facing(*waves, mode="normal", safe=True):
    """With those waves and no others, unmirrored and exactly where they are written."""

    class Plain:
        def integers(self, low, high):
            return 1 if low == 0 else 0

    rules = begin(mode=mode, safe=safe)
    rules.fleet.schedule(Plan(place="", title="", stage=1, ticks=0, waves=waves), Plain())
    return rules


def lone_boss(place, mode="normal"):
    """One whose phase has begun, with its pattern stopped."""
    rules = begin(place, mode)
    while rules.boss.rest:
        play(rules)
    rules.barrage.clear()
    return rules


def with_label(rules, label):
    return rules.barrage.bullets["label"] == rules.barrage.labels.index(label)


def test_there_are_five_stages_each_with_a_boss_of_three_phases_or_more():
    assert catalog.load("laser").modes == ("easy", "normal", "hard", "rush", "classic")
    phases = Counter((plan.stage, plan.boss) for plan in PHASES)
    assert [stage for stage, _ in phases] == [1, 2, 3, 4, 5] and min(phases.values()) >= 3
    assert {wave.kind for plan in SECTIONS for wave in plan.waves} == set(KINDS)


def test_each_file_is_an_enemys_gun_or_a_phase_and_fires_only_known_labels():
    escorts = {plan.escort for plan in begin(version=2).sections} - {""}
    files = {path.stem for path in arsenal.FOLDER.glob("*.xml")}
    assert files == {*KINDS, *(plan.place for plan in PHASES), "rebuke", *escorts}
    fired = {
        label
        for name in files
        for label in patterns.load(arsenal.FOLDER / f"{name}.xml").labels[1:]
    }
    assert fired == {*arsenal.BULLETS, *arsenal.LASER_TICKS, "guide"}


def test_routes_are_smooth_and_begin_and_end_out_of_view():
    for name, span in ROUTES.spans.items():
        places = ROUTES.rows[span.start : span.stop]
        outside = (abs(places - (0, HEIGHT / 2)) > (WIDTH / 2 + 12, HEIGHT / 2 + 12)).any(axis=1)
        assert outside[0] and outside[-1] and not outside.all(), name
        assert np.hypot(*np.diff(places, axis=0).T).max() < 9, name


def test_a_wedge_is_led_by_its_middle_and_a_mirrored_wave_flies_the_mirror_image():
    wave = Wave(0.5, "dart", "fall", 5, x=-100, apart=30, gap=10, wedge=True)
    assert wave.members() == [(50, -160), (40, -130), (30, -100), (40, -70), (50, -40)]
    swoop = Wave(0.1, "dart", "swoop", x=20)
    play(rules := facing(swoop, swoop.mirrored()), 76)
    assert rules.fleet.pool.position.tolist() == [[150, 200], [450, 200]]


@pytest.mark.parametrize(("power", "count"), [(0, 3), (3, 3), (4, 4), (FULL_POWER, 7)])
def test_beams_fan_out_and_curve_upward_and_focus_narrows_them(power, count):
    def widths(controls):
        rules = facing()
        rules.cannon.power = power
        play(rules, 1, controls)
        spread = np.ptp(rules.cannon.beams.velocity[:, 0])
        play(rules, 30)
        assert len(rules.cannon.beams) == count
        assert abs(rules.cannon.beams.velocity[:, 0]).max() < 0.05 < spread
        return np.ptp(rules.cannon.beams.position[:, 0])

    assert widths(FIRE) > 4 * widths(FOCUSED_FIRE)


@pytest.mark.parametrize(("x", "hit"), [(70, True), (200, False)])
def test_beams_bend_only_toward_what_is_nearly_ahead(x, hit):
    rules = facing(Wave(0.1, "hawk", "visit", x=x))
    assert ("strike" in kinds(play(rules, 150, FIRE))) == hit


def test_one_kill_sets_off_a_close_formation_and_wiping_it_out_drops_an_upgrade():
    rules = facing(Wave(0.1, "dart", "visit", 7, apart=50, gap=0))
    play(rules, 100)
    rules.fleet.pool["health"][3] = 1
    play(rules, 1, FOCUSED_FIRE)
    ticks = ticks_with("kill", rules, 80)
    assert np.diff(ticks).tolist() == [simulation.FUSE_TICKS - 1] + [simulation.FUSE_TICKS] * 2
    assert (rules.chain, len(rules.fleet.pool), len(rules.pickups)) == (7, 0, 1)
    rules.ship.position = float(rules.pickups.position[0, 0]) + 80, 500.0
    assert "pickup" in kinds(play(rules, 200)) and rules.cannon.power == 1


@pytest.mark.parametrize(("count", "gap"), [(4, 0), (5, 40)])
def test_too_small_a_group_or_one_with_a_survivor_drops_nothing(count, gap):
    rules = facing(Wave(0.1, "dart", "visit", count, apart=100, gap=gap))
    play(rules, 100)
    assert "kill" in kinds(play(rules, 1, BOMB))
    assert "wipe" not in kinds(play(rules, 450))


def test_a_pods_blast_burns_the_bullets_near_it():
    play(rules := facing(Wave(0.1, "pod", "visit")), 66)
    rules.barrage.clear()
    rules.fleet.pool["health"] = 1
    rules.barrage.bullets.spawn([(400, 140), (450, 140)], radius=2)
    assert "blast" in kinds(play(rules, 1, FIRE) + play(rules, 60))
    assert rules.barrage.bullets.position.tolist() == [[450, 140]]


def test_a_hawks_arrows_meet_a_ship_that_keeps_its_course():
    rules = facing(Wave(0.1, "hawk", "visit"), mode="easy", safe=False)
    rules.ship.position = 100.0, 380.0
    play(rules, 62)
    play(rules, 100, Input(x=1, buttons={"focus"}))
    assert rules.hit_by == "an arrow"


@pytest.mark.parametrize(("mode", "least"), [("easy", 110), ("hard", 70)])
def test_a_wall_spans_the_field_but_for_one_door(mode, least):
    for x in -72, 72:
        play(rules := facing(Wave(0.1, "mason", "post", x=x), mode=mode), 140)
        bricks = np.sort(rules.barrage.bullets.position[with_label(rules, "brick"), 0])
        gaps = np.diff([rules.ship.limits[0], *bricks, rules.ship.limits[2]])
        (door,) = gaps[gaps >= 2 * (arsenal.BULLETS["brick"][0] + rules.tuning.hit_radius)]
        assert door > least


@pytest.mark.parametrize(("aside", "burnt"), [(6.5, True), (7.5, False)])
def test_a_laser_warns_for_a_second_and_then_burns_what_touches_it(aside, burnt):
    rules = facing(safe=False)
    rules.armoury.start("rebuke", (WIDTH / 2, 100))
    play(rules)
    rules.ship.position = WIDTH / 2 + aside, 700.0
    assert ticks_with("hurt", rules, 200) == [2 + arsenal.LASER_WARNING] * burnt


def test_a_lancers_laser_goes_out_with_it():
    play(rules := facing(Wave(0.1, "lancer", "post"), mode="easy"), 90)
    assert arsenal.lasers(rules.barrage.bullets)
    rules.fleet.pool["health"] = 1
    assert NAMES[rules.fleet.pool["kind"][0]] in kinds(play(rules, 45, FIRE))
    assert not arsenal.lasers(rules.barrage.bullets)


def test_a_boss_aims_a_laser_at_a_ship_that_keeps_still_and_sooner_at_one_behind_it():
    def seconds_to_hit(spot, controls):
        rules = lone_boss("bloom")
        rules.ship.position, start = spot, rules.tick
        return [round((tick - start) / 60) for tick in ticks_with("hurt", rules, 420, controls)[:1]]

    assert seconds_to_hit((100.0, 600.0), Input()) == [7]
    assert seconds_to_hit((100.0, 100.0), Input()) == [2]
    assert not seconds_to_hit((100.0, 600.0), lambda rules: Input(x=1 - 2 * (rules.tick // 60 % 2)))


def test_a_boss_neither_hurts_nor_is_hurt_until_its_phase_begins():
    rules = begin("bloom")
    rules.ship.position = WIDTH / 2, 220 + boss.AURA - 2
    assert ticks_with("hurt", rules, 160, FIRE) == [150] and rules.hit_by == "Lotus"
    assert rules.plan.health - 250 < rules.boss.health < rules.plan.health


@pytest.mark.parametrize("won", [True, False])
def test_only_beating_a_boss_gives_a_life_back(won):
    rules = lone_boss("seedfall")
    rules.lives, rules.boss.health, rules.age = 2, 1 if won else 10**6, rules.plan.ticks - 100
    happened = kinds(play(rules, 101, FIRE))
    assert ("boss_down" if won else "boss_gone") in happened
    assert (rules.lives, rules.boss, bool(rules.tally)) == (2 + won, None, True)
    assert rules.tally["Lotus beaten" if won else "Lotus escaped"] == 50_000 * won


@pytest.mark.parametrize("won", [True, False])
def test_the_last_boss_cannot_be_sat_out(won):
    rules = lone_boss("supernova")
    rules.boss.health, rules.age = 1 if won else 10**6, rules.plan.ticks - 100
    play(rules, 1200, FIRE)
    assert rules.game_over and rules.statistics()["cleared"] == won
    assert rules.statistics()["hit_by"] == ("" if won else "the supernova")


def test_grazing_charges_a_bomb_and_a_hit_costs_half_a_beam():
    rules = facing(safe=False)
    x, y = rules.ship.position
    for _ in range(simulation.FULL_CHARGE):
        rules.barrage.bullets.spawn([(x + 12, y)] * 3, radius=2, age=30, lifetime=33)
        happened = kinds(play(rules))
    assert "charged" in happened and rules.bombs == rules.tuning.bombs + 1
    rules.cannon.power = 5
    rules.hurt((x, y), "a test")
    assert rules.cannon.power == 3


@pytest.mark.parametrize("plan", PHASES, ids=lambda plan: plan.place)
def test_each_harder_mode_fires_more_and_a_bomb_does_not_stop_the_pattern(plan):
    def fired(mode):
        rules = begin(plan.place, mode, safe=True)
        play(rules, 300)
        play(rules, 1, BOMB)
        play(rules, 300)
        assert len(rules.barrage.bullets) > 100
        return rules.barrage.bullets.id.max()

    assert fired("easy") < fired("normal") < fired("hard")


def test_hard_has_over_5000_bullets_in_view_at_the_last():
    play(rules := begin("supernova", "hard", safe=True), 900)
    bullets = rules.barrage.bullets
    inside = ((bullets.position > 0) & (bullets.position < (WIDTH, HEIGHT))).all(axis=1)
    assert np.count_nonzero(inside & (bullets.radius > 0)) > 5000


@pytest.mark.parametrize("place", ["crossfire", "eclipse"])
def test_a_snapshot_plays_on_as_the_run_did(place):
    run = Run("laser", 5, "hard", start_at=place)
    for _ in range(400):
        run.step(run.autopilot())
    saved, inputs = run.snapshot(), []
    for _ in range(300):
        inputs.append(run.autopilot())
        run.step(inputs[-1])
    expected = run.state_hash()
    run.restore(saved)
    for controls in inputs:
        run.step(controls)
    assert run.state_hash() == expected
