"""The rules that campaigns share, and the pilot, on a campaign of one turret."""

import dataclasses

import pytest

from arcade_gl import Game, Input, Run, core, patterns
from arcade_gl.kit.pilot import Dodger, Sight, threats
from arcade_gl.kit.rules import Campaign, CampaignTuning, Section, Ship, campaign
from tests.games.playing import kinds, play

SPRAY = patterns.parse("""<bulletml><action label="top"><repeat><times>9999</times><action>
  <fire><direction>$rand*50-25</direction><speed>1.5+$rand</speed><bullet/></fire><wait>2</wait>
</action></repeat></action></bulletml>""")
SECTIONS = (
    Section(place="calm", title="Calm", stage=1, ticks=200),
    Section(place="spray", title="Spray", stage=1, ticks=1500, boss="Turret", bonus=1000),
    Section(place="last", title="Last", stage=2, ticks=100, boss="Turret", bonus=1000),
)
TUNING = CampaignTuning(
    lives=3,
    bombs=2,
    speed=3,
    hit_radius=2,
    graze_radius=12,
    mercy_radius=50,
    mercy_ticks=100,
    bomb_ticks=60,
    graze_points=5,
    cancel_points=10,
    chain_ticks=20,
    tally_ticks=40,
    ending_ticks=30,
    last_rites=10,
)


class Turret(Campaign):
    def __init__(self, seed):
        labels, columns = {"": {"radius": 3}}, campaign.BULLET_COLUMNS
        barrage = core.Barrage(999, (0, 0, 400, 400), seed, columns=columns, labels=labels)
        super().__init__(seed, TUNING, SECTIONS, Ship((200, 350), (0, 0, 400, 400)), barrage)
        self.begin()

    def enter(self, section):
        if section.place == "spray":
            self.barrage.start(SPRAY, (200, 30))

    def play(self, controls):
        pass

    def name_of(self, label):
        return "a pellet"

    def own_state(self):
        return {}


GAME = Game(
    name="turret",
    title="Turret",
    rules={1: Turret},
    view=None,
    buttons=campaign.BUTTONS,
    places=campaign.places(SECTIONS),
)


def put(rules, *offsets, age=campaign.WARNING_TICKS):
    x, y = rules.ship.position
    rules.barrage.bullets.spawn([(x + dx, y + dy) for dx, dy in offsets], radius=3, age=age)


def test_focus_halves_the_speed():
    rules = Turret(1)
    play(rules, 2, Input(x=1))
    play(rules, 2, Input(y=-1, buttons={"focus"}))
    assert rules.ship.position == (206, 347)


def test_a_bullet_is_grazed_once():
    put(rules := Turret(1), (10, 0), (0, 14), (16, 0))
    play(rules, 5)
    assert (rules.grazes, rules.score, rules.lives) == (2, 10, 3)


def test_a_new_bullet_is_harmless_for_half_a_second_and_a_hit_clears_those_nearby():
    put(rules := Turret(1), (0, 0), (49, 0), (51, 0), age=0)
    assert "hurt" not in kinds(play(rules, 29))
    assert kinds(play(rules)) == ["hurt", "cancel"]
    assert (rules.lives, len(rules.barrage.bullets), rules.score) == (2, 1, 0)
    assert rules.statistics()["hit_by"] == "a pellet"


def test_bombs_turn_bullets_into_points_until_none_is_left():
    rules = Turret(1)
    for _ in range(3):
        put(rules, (99, 0), (-99, 0))
        play(rules, 1, Input(presses={"bomb"}))
    assert (rules.score, rules.bombs, len(rules.barrage.bullets)) == (40, 0, 2)


@pytest.mark.parametrize(("controls", "bonus"), [(Input(), 750), (Input(presses={"bomb"}), 0)])
def test_only_a_clean_phase_pays_its_bonus_which_falls_with_time(controls, bonus):
    rules = GAME.start(1, start_at="last")
    play(rules, 50, controls)
    rules.end_section(won=True)
    assert rules.score == bonus + sum(rules.tally.values())


def test_a_chain_multiplies_kills_and_breaks_with_time():
    rules = Turret(1)
    for _ in range(3):
        rules.kill([(0, 0)] * 10, 1)
    play(rules, 21)
    assert (rules.score, rules.chain, rules.best_chain) == (60, 0, 30)


def look(rules):
    return Sight(threats(rules.barrage.bullets), (200, 330))


@pytest.mark.parametrize("late", [False, True])
def test_a_dodger_sits_out_every_section_to_the_ending_where_standing_still_loses(late):
    run, pilot, events, moves = Run(GAME, 1), Dodger(look, late), [], []
    while not run.game_over:
        events += kinds(run.step(pilot(run.rules)))
        moves.append((run.controls.x, run.controls.y, run.controls.held("focus")))
    steps = [kind for kind in events if kind in ("section", "timeout", "tally", "ending")]
    assert steps == ["section", "timeout", "tally", "section", "timeout", "tally", "ending"]
    assert run.rules.cleared and run.lives >= 3 - late
    changes = [tick for tick in range(1, len(moves)) if moves[tick] != moves[tick - 1]]
    assert all(tick % (8 if late else 4) == 0 for tick in changes)
    run.verify()
    play(idle := Turret(1), 1700)
    assert idle.game_over and not idle.cleared


def tuned(**changes):
    rules = Turret(1)
    rules.tuning = dataclasses.replace(TUNING, **changes)
    return rules


@pytest.mark.parametrize(("late", "lives"), [(1, 3), (8, 3), (9, 2)])
def test_a_bomb_just_after_a_hit_saves_the_ship(late, lives):
    rules = tuned(rescue_ticks=8)
    put(rules, (0, 0))
    assert "peril" in kinds(play(rules, late))
    assert ("rescue" in kinds(play(rules, 1, Input(presses={"bomb"})))) == (lives == 3)
    play(rules, 20)
    assert (rules.lives, rules.bombs, rules.clean) == (lives, 1, False)


def test_with_no_bomb_left_a_hit_lands_at_once():
    rules = tuned(rescue_ticks=8)
    rules.bombs = 0
    put(rules, (0, 0))
    assert "hurt" in kinds(play(rules, 1))


def test_grazes_can_feed_a_chain_that_multiplies_more_than_kills():
    rules = tuned(grazes_a_link=2, chain_step=1, most_multiplier=3, multiplied=("cancel",))
    put(rules, *[(10, 0)] * 3)
    play(rules, 1)
    assert (rules.chain, rules.multiplier, rules.score) == (1, 2, 3 * 5)
    put(rules, *[(10, 0)] * 9)
    play(rules, 1)
    rules.cancel(points=1)
    assert (rules.chain, rules.multiplier, rules.score) == (6, 3, 12 * 5 + 12 * 3)


def test_two_ships_fly_apart_and_share_lives_and_bombs():
    rules = Turret(1)
    rules.ships = first, second = rules.ship, Ship((50, 350), (0, 0, 400, 400))
    play(rules, 2, Input(x=1, others=(Input(y=-1, buttons={"focus"}),)))
    assert (first.position, second.position) == ((206, 350), (50, 347))
    rules.barrage.bullets.spawn([(50, 347), (60, 347), (240, 350)], radius=3, age=99)
    play(rules, 1, Input(others=(Input(),)))
    assert rules.lives == 2 and rules.barrage.bullets.position.tolist() == [[240, 350]]
    play(rules, 1, Input(presses={"bomb"}, others=(Input(presses={"bomb"}),)))
    assert rules.bombs == 1


def test_a_rush_is_the_phases_alone():
    assert campaign.rush(SECTIONS) == SECTIONS[1:]


def test_a_dodger_flies_each_seat_to_its_own_goal_and_through_the_fire():
    rules = GAME.start(1, start_at="spray")
    rules.ships = rules.ship, Ship((200, 350), (0, 0, 400, 400))
    pilot = Dodger(
        lambda rules: [look(rules)._replace(goal=(x, 330)) for x in (150, 250)], fire=True
    )
    assert "hurt" not in kinds(play(rules, 600, pilot))
    assert rules.ships[0].position[0] < 200 < rules.ships[1].position[0] and rules.grazes
    assert [seat.fire for seat in pilot(rules).seats] == [True, True]


def test_past_its_par_a_section_has_no_chain_and_pays_for_no_graze():
    rules = tuned(grazes_a_link=0.5)
    rules.sections = (dataclasses.replace(SECTIONS[0], par=2),)
    seen = []
    for _ in range(3):
        put(rules, (10, 0))
        play(rules)
        seen.append((rules.chain, rules.score, rules.stage_grazes))
    assert seen == [(2, 5, 1), (4, 10, 2), (0, 10, 2)]


def test_a_hit_lands_though_its_waves_end_meanwhile():
    rules = tuned(rescue_ticks=8)
    play(rules, SECTIONS[0].ticks - 3)
    put(rules, (0, 0))
    assert {"peril", "section", "hurt"} <= set(kinds(play(rules, 10)))
