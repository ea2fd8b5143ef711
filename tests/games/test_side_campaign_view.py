"""The picture and sound of Side Shot's campaign."""

from unittest.mock import create_autospec

import numpy as np
import pytest

from arcade_gl import Canvas, Feedback, Run, catalog
from arcade_gl.audio import SONGS, SOUNDS
from arcade_gl.games.side.campaign.cast import HEIGHT
from arcade_gl.games.side.campaign.view import CampaignView
from arcade_gl.shell.scene import Scene
from tests.games.playing import IDLE, play
from tests.games.test_side_campaign import PLACES, begin


def scene_at(place, ticks, seats=1):
    scene = Scene(Run("side", 1, "hard", start_at=place, seats=seats))
    scene.run.rules.safe_until = 10**9
    for _ in range(ticks):
        scene.run.step(IDLE._replace(others=(IDLE,) * (seats - 1)))
    return scene


def brightness(renderer, scene):
    """One pixel to a unit of the field."""
    renderer.canvas.blend = 1.0
    return scene.capture(renderer, scene.game.size[1]).astype(int).sum(axis=2)


@pytest.mark.parametrize("place", PLACES)
def test_every_bullet_shows_brightly_where_it_is(renderer, place):
    scene = scene_at(place, 460, seats=2)
    bullets = scene.run.rules.barrage.bullets
    x, y = bullets.position[bullets.age > 30].astype(int).T
    inside = (x > 0) & (x < 799) & (y > 50) & (y < HEIGHT - 20)
    light = brightness(renderer, scene)
    assert inside.any() and np.percentile(light[y[inside], x[inside]], 5) > 2 * np.median(light)


@pytest.mark.parametrize("place", ["dune-guns", "narrows", "convoy"])
def test_the_lands_rim_is_drawn_where_it_hurts(renderer, place):
    scene = scene_at(place, 330)
    x = np.arange(200, 780, 7)
    floor = scene.run.rules.land.at(x)[1].astype(int)
    light = brightness(renderer, scene)
    brightest = light[floor + np.arange(-12, 13)[:, None], x].argmax(axis=0) - 12
    assert np.median(abs(brightest)) <= 1


def test_the_last_boss_is_played_out_to_the_ending_with_sounds_and_songs_that_exist(renderer):
    rules, feedback = begin("meltdown", "easy", safe=True), create_autospec(Feedback)
    feedback.best, feedback.history.return_value = 0, ""
    view, pilot = CampaignView(rules, feedback), catalog.load("side", "easy").pilot()
    while not rules.game_over:
        view.update(play(rules, 1, pilot))
        if rules.tick % 40 == 0:
            renderer.draw((80, 50), view.draw_action)
    sounds = {call.args[0] for call in feedback.play.call_args_list}
    songs = {call.args[0] for call in feedback.music.call_args_list}
    assert {"laser", "boss_hit", "boss_down"} <= sounds <= {*SOUNDS}
    assert songs == {"side_last", None, "ending"} <= {*SONGS, None}


@pytest.mark.parametrize(("seats", "ticks", "named"), [(2, 30, 2), (2, 400, 0), (1, 30, 0)])
def test_two_ships_are_named_at_first(renderer, monkeypatch, seats, ticks, named):
    scene = scene_at("rows", ticks, seats)
    monkeypatch.setattr(Canvas, "text", text := create_autospec(Canvas.text))
    renderer.draw((80, 50), scene.view.draw_action)
    places = {call.args[1]: call.args[2:4] for call in text.call_args_list}
    assert len({"1P", "2P"} & places.keys()) == named
    for seat, ship in enumerate(scene.run.rules.ships[:named]):
        assert places[f"{seat + 1}P"] == pytest.approx(tuple(ship.position), abs=40)
