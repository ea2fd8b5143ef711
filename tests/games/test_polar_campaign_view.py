"""The picture and sound of Polar Star's campaign."""

from unittest.mock import create_autospec

import numpy as np
import pytest

from arcade_gl import Canvas, Input, Run
from arcade_gl.game import Feedback
from arcade_gl.games.polar_star import panel
from arcade_gl.games.polar_star.campaign.rules import SECTIONS, arsenal, routes
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.view import CampaignView, enemy_fire, hud, lens
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.shell.scene import Scene
from tests.games.test_polar_campaign import FIRE, calm, shoot_plasma, stand, unhurt


def watched(place, mode="normal"):
    scene = Scene(Run("polar-star", 1, mode, start_at=place))
    unhurt(scene.run.rules)
    return scene


def go(scene, ticks, controls=FIRE):
    for _ in range(ticks):
        scene.run.step(controls)


def frame(renderer, scene):
    return scene.capture(renderer, 480).astype(int)


def around(picture, x, y, reach=3):
    return picture[round(y) - reach : round(y) + reach + 1, round(x) - reach : round(x) + reach + 1]


def test_the_two_cameras_agree_about_the_face_of_the_fortress():
    face = [(x, 0, z) for x in (-90, 40) for z in (0, 50)]
    for eye_x in (-10, 0, 10):
        near, far = lens.camera(eye_x), lens.fortress_camera(eye_x, 0)
        assert near.project(face, SCENE) == pytest.approx(far.project(face, SCENE), abs=0.01)


def test_every_bullet_has_a_look():
    assert enemy_fire.LOOKS.keys() == arsenal.BULLETS.keys()


@pytest.mark.parametrize("place", ["1-peacock", "2-lantern", "3-maelstrom", "4-polar-night"])
def test_bullets_in_the_ships_reach_are_drawn_where_they_hit_and_outshine_the_backdrop(
    renderer, place
):
    scene = watched(place, "easy")
    go(scene, 330, Input(x=-1, y=-1))
    go(scene, 90, Input(x=1))
    go(scene, 1, Input())
    renderer.canvas.blend = 1.0
    rules, lit = scene.run.rules, frame(renderer, scene).sum(axis=2)
    x, depth = rules.barrage.bullets.position.T
    places = rules.barrage.bullets.position[(abs(x) < 95) & (depth > 68) & (depth < 160)]
    rules.barrage.clear()
    bare = frame(renderer, scene).sum(axis=2)
    spots = lens.camera(scene.view._eye_x).project(places, SCENE)
    assert len(spots) > 10 and np.percentile(bare[290:, :640], 75) < 200
    # A few lie under the rim of another.
    assert np.percentile([around(lit, *spot, 1).max() for spot in spots], 15) > 600


def test_each_stage_has_its_own_backdrop(renderer):
    places = [plan.place for plan in SECTIONS[:19:6]]
    pictures = [frame(renderer, watched(place))[:, :640] for place in places]
    for index, picture in enumerate(pictures):
        assert all(abs(picture - other).mean() > 8 for other in pictures[:index])


def test_a_fortress_breaks_as_its_tower_is_hit_and_is_gone_after_the_plasma(renderer):
    def stonework(scene, left, right):
        red, green, blue = frame(renderer, scene)[60:185, left:right].transpose(2, 0, 1)
        return np.count_nonzero((red > green + 6) & (blue > green + 20))

    scene = watched("1-outer-guns")
    rules = scene.run.rules
    rules.barrage.clear()
    rules.ship.position = (-88.0, 135.0)
    go(scene, 130, Input())
    left, right = [stonework(scene, 0, 200)], stonework(scene, 440, 640)
    for _ in range(2):
        go(scene, 100)
        go(scene, 170, Input())
        rules.barrage.clear()
        left.append(stonework(scene, 0, 200))
    assert left[0] > 1.05 * left[1] > 1.1 * left[2] and stonework(scene, 440, 640) > 0.95 * right

    scene = watched("1-peacock")
    before = stonework(scene, 0, 640)
    shoot_plasma(scene.run.rules)
    go(scene, 160, Input())
    go(scene, 280, Input())
    assert stonework(scene, 0, 640) < 0.02 * before


def test_the_radar_and_a_warning_show_a_ship_that_is_coming_from_the_rear(renderer):
    scene = watched("")
    before = frame(renderer, scene)
    scene.run.rules.enemies.launch(Kind.STALKER, routes.OVERTAKE, -50)
    go(scene, 20, Input())
    change = abs(frame(renderer, scene) - before)
    assert around(change, *hud.on_radar(scene.run.rules.enemies.pool.position)[0]).max() > 120
    assert around(change, lens.to_field((-50, 170))[0, 0], 467).max() > 150


def test_a_player_who_holds_fire_is_told_to_let_go():
    rules = calm("1-peacock")
    lines = []
    for ticks, controls in ((10, FIRE), (500, FIRE), (514, FIRE), (1, Input(auto_fire=True))):
        for _ in range(ticks):
            rules.step(controls)
        lines.append(hud.status_line(rules))
    assert lines[0].startswith("GUN OFF")
    assert lines[1:] == ["CHARGE 50%", panel.CALL_TO_LET_GO, panel.CALL_TO_FIRE]


@pytest.mark.parametrize("x", [-80, 80])
def test_a_wreck_is_heard_on_its_own_side(x):
    rules, feedback = calm("1-peacock"), create_autospec(Feedback)
    view = CampaignView(rules, feedback)
    stand(rules, Kind.DART, x, 100)
    rules.gun.fire((x, 130), focused=True)
    for _ in range(10):
        view.update(rules.step(Input()))
    (place,) = (call.args[1] for call in feedback.play.call_args_list if call.args[0] == "hit")
    assert (place - 400) * np.sign(x) > 200


def test_every_section_and_the_ending_draw_and_leave_the_rules_alone(renderer):
    songs = []
    for plan in SECTIONS:
        scene, unseen = (
            watched(plan.place),
            unhurt(Run("polar-star", 1, "normal", start_at=plan.place).rules),
        )
        go(scene, 200)
        assert scene.capture(renderer, 90).any()
        for _ in range(200):
            unseen.step(FIRE)
        assert scene.run.state_hash() == unseen.state_hash()
        songs.append(scene.run.feedback.song)
    scene.run.rules.end_section(won=True)
    while not scene.run.game_over:
        go(scene, 90)
        assert scene.capture(renderer, 90).any()
    assert list(dict.fromkeys([*songs, scene.run.feedback.song])) == [
        "polar_1", "polar_boss", "polar_2", "polar_3", "polar_4", "polar_last", "ending",
    ]  # fmt: skip


def test_a_rewind_brings_back_the_same_picture(renderer):
    scene = watched("2-searchlight")
    go(scene, 200, FIRE._replace(x=-1))
    scene.effects.jump()
    saved, before = scene.run.snapshot(), frame(renderer, scene)
    go(scene, 200)
    scene.run.restore(saved)
    assert abs(frame(renderer, scene) - before).mean() < 0.01


def test_the_tally_lies_beyond_the_ships_reach():
    scene = watched("1-peacock")
    shoot_plasma(scene.run.rules)
    go(scene, 330, Input(y=-1))
    canvas = create_autospec(Canvas, instance=True)
    canvas.blend = 1.0
    scene.view._announcer.draw_tally(canvas)
    assert (
        canvas.panel.call_args.args[0].bottom
        < lens.to_field(scene.run.rules.ship.position)[0, 1] - 15
    )


@pytest.mark.parametrize(("age", "words"), [(720, "Focus (Q)"), (1080, "bomb (Tab)")])
def test_a_hint_names_the_key_that_the_player_has_chosen(age, words):
    scene, canvas = watched("1-first-light"), create_autospec(Canvas, instance=True)
    scene.effects.key_label = {"focus": "Q", "bomb": "Tab"}.get
    scene.run.rules.age, canvas.blend, canvas.font = age - 1, 1.0, None
    go(scene, 10)
    scene.view.draw_hud(canvas)
    assert any(words in call.args[0] for call in canvas.text.call_args_list)
