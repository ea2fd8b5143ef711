"""examples/survivors.py, played as a whole game."""

import numpy as np
from fontTools.ttLib import TTFont

from arcade_gl import Input, Player, Run, Theme
from examples.survivors import BATS, BOONS, LOCKED, NIGHT, Nightfall, coins_for
from tests.manual.pages import ROOT


def test_the_swarm_keeps_its_number_while_hunters_are_slain_for_coins():
    run = Run(Nightfall, seed=2)
    while run.tick < 500 or run.rules.tick % 30:
        run.step(run.autopilot())
    game = run.rules
    assert BATS - 50 < len(game.swarm) <= BATS and run.score > 40
    assert run.profile["coins"] == game.purse > 0
    run.verify()


def test_a_purchase_lasts_and_changes_play():
    def first_throw(player):
        player.choose("Fly alone")
        while not len(player.run.rules.bolts):
            player.wait(1)
        thrown = len(player.run.rules.bolts), player.run.lives
        player.press("escape")
        player.choose("Fly home")
        return thrown

    with Player(Nightfall, profile={"coins": 135}) as player:
        assert first_throw(player) == (3, 3)
        player.choose("Shop")
        for boon in "Stars", "Heart", "Broom":  # the last is too dear by then
            player.choose(boon)
        player.choose("Back")
        assert first_throw(player) == (4, 4)
        saved = player.profile
    assert saved == dict.fromkeys(BOONS, 0) | {"coins": 5, "Stars": 1, "Heart": 1}


def test_two_players_steer_a_witch_each_and_their_run_verifies():
    with Player(Nightfall) as player:
        player.choose("Fly together")
        player.press("space", "n")
        player.choose("Fly")
        player.press("up", "k", "k")
        assert player.run.rules.witches.position.tolist() == [[0, -1.5], [40, 3]]
        player.wait(240)
        assert player.run.score > 0
        player.run.verify()


def test_a_boon_stops_the_night_and_is_locked_until_it_is_bought():
    run, offered = Run(Nightfall, profile={"Sickle": 1}), set()
    game = run.rules
    for level in range(1, 13):
        game.purse = coins_for(level)
        run.step()
        offer, ranks, tick = game.offer, dict(game.ranks), game.tick
        offered.update(offer)
        for _ in range(20):
            run.step(Input(taps={"choose"}))
        run.step(Input(taps={"right", "choose"}))
        assert (game.tick, game.offer) == (tick, [])
        assert game.ranks == ranks | {offer[1]: ranks[offer[1]] + 1}
    assert offered & set(LOCKED) == {"Sickle"}


def test_dawn_burns_the_swarm_and_wins():
    with Player(Nightfall) as player:
        player.choose("Fly alone")
        player.run.rules.tick = NIGHT - 1
        player.wait(1)
        assert player.run.game_over and player.run.statistics()["cleared"]
        assert player.run.score == 3 * 2000 and not len(player.run.rules.swarm)


def test_no_boon_is_offered_behind_the_end_of_the_night():
    run = Run(Nightfall)
    run.rules.tick, run.rules.purse = NIGHT - 1, coins_for(1)
    run.step()
    assert run.game_over and not run.rules.offer


def test_the_swarm_bites():
    run = Run(Nightfall)
    while run.lives == 3:
        run.step(Input(x=1))
    assert run.tick < 200 and np.linalg.norm(run.rules.witches.position) > 200


def test_its_font_has_every_letter_of_our_screens():
    letters = set(map(chr, TTFont(ROOT / "examples/nightfall/quill.ttf").getBestCmap()))
    assert set("".join(Theme.PHRASES)) - letters == set("{}")
