"""The rules of Side Shot's campaign, and searches for what would be unfair or could be cheated."""

import subprocess
import sys

import numpy as np
import pytest

from arcade_gl import Input, Run, catalog, core
from arcade_gl.game import Setup
from arcade_gl.games.side.campaign.cast import ACTORS, HEIGHT, UNFOLD_TICKS, WIDTH
from arcade_gl.games.side.campaign.rules import SECTIONS
from arcade_gl.games.side.campaign.scripts import paths
from arcade_gl.kit.pilot import BLIND_PLAYERS
from tests.games.playing import kinds, play, play_out

PLACES = [section.place for section in SECTIONS]
PHASES = [section for section in SECTIONS if section.boss]
TAP = Input(fire=True, trigger=True)
HALF_A_SECOND = 30


def begin(place="", mode="normal", seats=1, safe=False):
    rules = Setup(catalog.load("side", mode), 1, place, seats=seats).start()
    rules.safe_until = 10**9 * safe
    return rules


def facing(*labels, x=300, place=""):
    """A still row of those in the ship's lane, and nothing else."""
    rules = begin(place)
    rules.barrage.clear()
    for k, label in enumerate(labels):
        number = rules.barrage.labels.index(label)
        rules.barrage.actors.spawn((x + 60 * k, 240), label=number, **ACTORS[label])
    return rules


def shoot(rules):
    return play(rules, 1, TAP) + play(rules, 80)


def test_each_enemy_in_a_line_pays_more_than_the_one_before():
    events = shoot(rules := facing(*["drone"] * 5))
    assert [event.points for event in events if event.kind == "kill"] == [50, 100, 150, 200, 250]
    assert not len(rules.barrage.actors) and rules.longest_line == 5


def test_armour_takes_four_lasers_alone_and_one_through_an_escort():
    alone = facing("bulwark")
    assert ["bulwark" in kinds(shoot(alone)) for _ in range(4)] == [False, False, False, True]
    assert "bulwark" in kinds(shoot(facing("drone", "drone", "drone", "bulwark")))


def test_boulders_and_land_stop_a_laser():
    assert kinds(shoot(facing("drone", "boulder", "drone"))).count("drone") == 1
    rules = facing()
    rules.land.goals["floor"] = 200
    play(rules, 230)
    assert "spent" in kinds(play(rules, 1, TAP) + play(rules, 70))


@pytest.mark.parametrize(("seats", "each"), [(1, 6), (2, 3)])
def test_six_lasers_are_shared_out_and_none_can_take_anothers(seats, each):
    rules = begin(seats=seats)
    play(rules, 50, TAP._replace(others=(Input(),) * (seats - 1)))
    assert len(rules.lasers) == each
    play(rules, 15, TAP._replace(others=(TAP,) * (seats - 1)))
    assert len(rules.lasers) == 6


def test_the_auto_fire_setting_alone_spends_no_laser():
    assert "fire" not in kinds(play(begin(), 30, Input(auto_fire=True)))


def test_a_body_hurts_only_after_half_a_second_and_a_late_bomb_saves_the_ship():
    rules = facing("drone", x=110)
    assert "peril" not in kinds(play(rules, HALF_A_SECOND - 1))
    assert "peril" in kinds(play(rules, 5))
    assert {"rescue", "drone"} <= {*kinds(play(rules, 1, Input(presses={"bomb"})))}
    assert rules.lives == rules.tuning.lives


def test_the_land_hurts_the_second_ship_too():
    rules = begin(seats=2)
    events = play(rules, 60, Input(others=(Input(y=1),)))
    assert "hurt" in kinds(events) and rules.hit_by == "the land"


def test_a_new_stages_land_does_not_hurt_a_ship_that_it_finds_in_its_way():
    rules = begin("breach")
    play(rules, 5)
    rules.end_section(won=True)
    events = play(rules, rules.tuning.tally_ticks + 60, Input(y=1))
    assert rules.stage == 2 and rules.land.holds(rules.ship.points)[0]
    assert "peril" not in kinds(events)


@pytest.mark.parametrize(
    ("name", "slower"), [("dive", 3.4), ("zigzag", 5), ("spiral", 4.5), ("figure_eight", 6)]
)
def test_a_formation_path_sways_as_the_cores_does(name, slower):
    times = np.arange(90.0)
    across = [getattr(paths, name)(slower * t, 0)[1] for t in times]
    assert np.ptp(core.formation(name, times)[0][:, 0] - across) < 1e-6


def test_a_boss_breaks_joint_by_joint_and_grows_its_next_body_from_the_same_head():
    rules, pilot, broken = begin("swim", safe=True), catalog.load("side", "normal").pilot(), []
    while rules.reached == "swim":
        before = rules.barrage.actors.position[:1].copy()
        broken += [rules.tick] * kinds(rules.step(pilot(rules))).count("joint")
    assert rules.won and len(broken) == 13 and len(set(broken)) > 10
    assert rules.longest_line >= 12
    assert np.abs(rules.barrage.actors.position - before).max() < 1


def test_a_boss_is_not_hurt_while_it_unfolds_nor_by_a_bomb():
    rules = begin("swim")
    play(rules, 2)
    health = rules.barrage.actors["health"].copy()
    play(rules, UNFOLD_TICKS - 2, TAP)
    rules.lasers.clear()
    play(rules, 1, Input(presses={"bomb"}))
    assert (rules.barrage.actors["health"] == health).all()


@pytest.mark.parametrize("mode", ["easy", "rush"])
def test_the_last_boss_cannot_be_sat_out(mode):
    rules = begin("meltdown", mode, safe=True)
    play(rules, 5)
    rules.age = rules.section.ticks - 5
    play_out(rules, Input(), 500)
    assert (rules.game_over, rules.cleared, rules.hit_by) == (True, False, "the meltdown")


def test_the_last_phase_has_a_thousand_bullets_on_hard():
    play(rules := begin("meltdown", "hard", safe=True), 700)
    assert rules.bullets_in_the_air() >= 1000 and not rules.barrage.dropped


@pytest.mark.parametrize("place", PLACES)
def test_each_mode_fires_more_than_the_last(place):
    def fired(mode):
        rules, newest = begin(place, mode, safe=True), 0
        for _ in range(620):
            rules.step(Input())
            newest = rules.barrage.bullets.id.max(initial=newest)
        return newest

    assert fired("easy") < fired("normal") < fired("hard")


@pytest.mark.parametrize("place", PLACES)
def test_no_corner_is_safe_on_easy_nor_a_bosss_shadow_for_one_ship_or_two(place):
    for seats, spot in (1, (18, 48)), (2, (18, 400)), (2, (WIDTH - 60, 240)), (1, (620, 240)):
        rules = begin(place, "easy", seats)
        for ship in rules.ships:
            ship.position = spot
        while rules.reached == place and not rules.tally and rules.clean:
            rules.step(Input(others=(Input(),) * (seats - 1)))
        assert rules.reached == place and not rules.tally, spot


def test_every_shot_that_can_hurt_has_been_in_view_for_half_a_second():
    """On Hard, with nothing shot down and the ship roaming the whole field."""
    rules, ticks_seen = begin(mode="hard", safe=True), np.zeros(200_000, np.int16)
    centre = np.array((WIDTH / 2, HEIGHT / 2))
    low, high = np.reshape(rules.ship.edges, (2, 2)) + [[-7], [7]]
    while rules.lives:
        swing = np.sin(rules.tick / 97), np.sin(rules.tick / 61)
        rules.ship.position = tuple(centre + (centre - 44) * swing)
        rules.age += 999 * (rules.tally is not None or rules.age > 650)
        rules.step(Input())
        bullets = rules.barrage.bullets
        ticks_seen[bullets.id[(abs(bullets.position - centre) < centre + 4).all(axis=1)]] += 1
        in_reach = ((bullets.position > low) & (bullets.position < high)).all(axis=1)
        harmful = bullets.id[in_reach & (bullets.age >= HALF_A_SECOND)]
        assert (ticks_seen[harmful] >= HALF_A_SECOND).all(), rules.reached
    assert rules.reached == PLACES[-1] and not rules.barrage.dropped


@pytest.mark.parametrize("player", BLIND_PLAYERS)
def test_a_blind_player_loses_by_the_second_stage(player):
    rules = play_out(begin(), BLIND_PLAYERS[player], 15_000)
    assert rules.game_over and rules.stage <= 2 and rules.score < 200_000


@pytest.mark.parametrize("place", ["swim", "tendrils", "meltdown"])
def test_with_a_full_chain_holding_fire_to_graze_scores_less_than_winning(place):
    def score(holds_until):
        rules, pilot = begin(place), catalog.load("side", "normal").pilot(grazes=True)
        rules.chain, rules.chain_until = 80, 400  # as a good run comes to a boss
        while rules.reached == place and not rules.tally and rules.lives:
            keys = pilot(rules)
            rules.step(keys._replace(fire=keys.fire and rules.tick > holds_until))
        assert rules.grazes
        return rules.score

    par = begin(place).section.par
    assert score(holds_until=0) > max(score(holds_until=par // 2), score(holds_until=par))


@pytest.mark.parametrize(("away", "grazes"), [(120, 0), (140, 1)])
def test_a_graze_does_not_count_beside_a_bosss_head(away, grazes):
    play(rules := begin("swim"), UNFOLD_TICKS - 2)
    x, y = rules.barrage.actors.position[0]
    rules.ship.position = x - away, y
    bullets = rules.barrage.bullets
    bullets.spawn((x - away, y + 15), radius=3, age=HALF_A_SECOND)
    play(rules, 1)
    assert rules.grazes == grazes


def test_land_is_in_view_for_half_a_second_before_it_can_reach_a_ship():
    play(rules := begin(safe=True), 300, Input(x=1))
    assert WIDTH - rules.ship.position[0] == HALF_A_SECOND * rules.land.travel / rules.tick


def test_a_straggler_is_not_blamed_on_the_boss():
    rules = begin("tendrils")
    assert [rules.name_of(label) for label in ("dart", "joint")] == ["a dart", "Siphon's joint"]


@pytest.mark.parametrize("place", PLACES)
def test_practice_starts_anywhere_and_rewinds(place):
    run = Run("side", 2, "hard", start_at=place, seats=1 + PLACES.index(place) % 2)
    for _ in range(200):
        run.step(run.autopilot())
    saved, inputs = run.snapshot(), []
    for _ in range(60):
        inputs.append(run.autopilot())
        run.step(inputs[-1])
    expected = run.state_hash()
    run.restore(saved)
    for controls in inputs:
        run.step(controls)
    assert run.state_hash() == expected and run.rules.reached == place


def test_classic_compiles_no_script():
    code = "import sys, arcade_gl; arcade_gl.Run('side'); print([*sys.modules])"
    assert "campaign.scripts" not in subprocess.check_output(
        [sys.executable, "-c", code], text=True
    )
