"""What all three campaigns show and sound alike."""

from unittest.mock import Mock, create_autospec

import pytest

from arcade_gl import Canvas, Input, Run
from arcade_gl.shell.scene import Scene

pytestmark = pytest.mark.parametrize(
    ("game", "place", "name"),
    [("laser", "bloom", "Bloom"), ("polar-star", "1-peacock", "Peacock"), ("side", "swim", "Swim")],
)


def watched(game, place, ticks):
    scene = Scene(Run(game, 1, "normal", start_at=place))
    scene.run.rules.safe_until = ticks - 1
    for _ in range(ticks):
        scene.run.step(Input())
    return scene


def words(renderer, scene, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", text := create_autospec(Canvas.text))
        scene.capture(renderer, 120)
    return {call.args[1]: call.args[4] for call in text.call_args_list if len(call.args) > 4}


def test_the_phases_name_and_a_large_multiplier_stay(game, place, name, renderer, monkeypatch):
    scene = watched(game, place, 400)
    rules = scene.run.rules
    rules.chain = 2 * rules.tuning.chain_step
    shown = words(renderer, scene, monkeypatch)
    assert shown["×3"] >= 19 and f"{rules.section.boss.upper()} · {name}" in shown


def test_the_bonus_for_the_last_phase_of_a_stage_is_shown_before_the_tally(
    game, place, name, renderer, monkeypatch
):
    sections = Run(game, 1, "normal").rules.sections
    scene = watched(game, [one.place for one in sections if one.stage == 1][-1], 100)
    rules, offer = scene.run.rules, []

    def win(controls):
        del rules.play
        offer.append(rules.bonus_on_offer)
        rules.end_section(won=True)

    rules.play = win
    for _ in range(60):
        scene.run.step(Input())
    assert rules.tally and f"CLEAN  +{offer[0]:,}" in words(renderer, scene, monkeypatch)


@pytest.mark.parametrize("bombs", [False, True])
def test_peril_and_rescue_are_seen_and_heard(game, place, name, bombs, renderer, monkeypatch):
    scene = watched(game, place, 30)
    rules, play = scene.run.rules, Mock()
    monkeypatch.setattr(type(scene.effects), "play", play)

    def calls():
        return {"BOMB!", "SAVED"} & words(renderer, scene, monkeypatch).keys()

    def hit(controls):
        del rules.play
        rules.hurt(rules.ship.position, "a test")

    assert not calls()
    rules.play = hit
    for _ in range(rules.tuning.rescue_ticks):
        scene.run.step(Input())
        assert calls() == {"BOMB!"}
    scene.run.step(Input(presses={"bomb"} if bombs else set()))
    assert calls() == ({"SAVED"} if bombs else set())
    heard = [call.args[0] for call in play.call_args_list]
    expected = ["peril", "rescue" if bombs else "hurt"]
    assert [sound for sound in heard if sound in ("peril", "rescue", "hurt")] == expected


@pytest.mark.parametrize("mode", ["normal", "rush"])
def test_a_rush_opens_with_the_name_of_its_boss(game, place, name, mode, renderer, monkeypatch):
    scene = Scene(Run(game, 1, mode))
    boss = next(one.boss for one in scene.run.rules.sections if one.boss)
    assert (boss in words(renderer, scene, monkeypatch)) == (mode == "rush")
