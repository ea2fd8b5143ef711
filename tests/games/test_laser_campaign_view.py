"""The picture and sound of Laser's campaign."""

from unittest.mock import create_autospec

import numpy as np
import pytest

from arcade_gl import Canvas, Feedback, Rect, Run
from arcade_gl.audio import SONGS, SOUNDS
from arcade_gl.games.laser.campaign.rules import HEIGHT, WIDTH, arsenal, boss
from arcade_gl.games.laser.campaign.rules.plans import KINDS
from arcade_gl.games.laser.campaign.view import CampaignView, bosses, enemies, shots
from arcade_gl.shell.scene import Scene
from tests.games.playing import IDLE, play
from tests.games.test_laser_campaign import BOMB, FIRE, begin


def scene_at(place, ticks, mode="normal"):
    scene = Scene(Run("laser", 1, mode, start_at=place))
    scene.run.rules.safe_until = 10**9
    for _ in range(ticks):
        scene.run.step(IDLE)
    return scene


def brightness(renderer, scene):
    """One pixel to a unit of the field."""
    renderer.canvas.blend = 1.0
    return scene.capture(renderer, HEIGHT).astype(int).sum(axis=2)


def view_of(rules):
    feedback = create_autospec(Feedback)
    feedback.best, feedback.key = 123_456, {"focus": "Q", "bomb": "Tab"}.get
    return CampaignView(rules, feedback)


def watch(view, ticks, controls=FIRE):
    for _ in range(ticks):
        view.update(play(view.rules, 1, controls))


def test_every_bullet_and_enemy_has_a_look_of_its_own():
    assert enemies.LOOKS.keys() == KINDS.keys() and shots.LOOKS.keys() == arsenal.BULLETS.keys()
    looks = {(*look, arsenal.BULLETS[label][0]) for label, look in shots.LOOKS.items()}
    assert len(looks) == len(shots.LOOKS)


@pytest.mark.parametrize("place", ["bud", "ripples", "tick-tock", "lattice", "supernova"])
def test_each_bullet_outshines_a_backdrop_that_has_dimmed_behind_it(renderer, place):
    scene = scene_at(place, 600)
    lit, bullets = brightness(renderer, scene), scene.run.rules.barrage.bullets
    x, y = bullets.position[(bullets.age >= 30) & (bullets.radius > 0)].astype(int).T
    clear = (x > 0) & (x < WIDTH) & (y > 380) & (y < HEIGHT - 5)
    bullets.clear()
    dimmed = brightness(renderer, scene)[380:]
    scene.view.gloom = 0
    assert dimmed.mean() < 0.85 * brightness(renderer, scene)[380:].mean()
    assert np.percentile(dimmed, 95) < 130 and np.percentile(lit[y[clear], x[clear]], 5) > 400


LAST_PHASES = ["seedfall", "whirlpool", "midnight", "kaleidoscope", "supernova"]


def about(picture, where, near, far):
    y, x = np.indices(picture.shape)
    distance = np.hypot(x - where[0], y - where[1])
    return picture[(near <= distance) & (distance < far) & (y > 100)]


@pytest.mark.parametrize("place", LAST_PHASES)
def test_a_hull_covers_bullets_only_where_a_ship_is_hurt_anyway_and_only_from_afar(renderer, place):
    scene = scene_at(place, 400)
    rules, bullets = scene.run.rules, scene.run.rules.barrage.bullets
    x, y = rules.boss.position
    bullets.remove(np.arange(1, len(bullets)))

    def shows(out, ship_out):
        rules.ship.position, pictures = (x, y + ship_out), []
        for where in (x + out, y), (-99, -99):
            bullets.position[0] = where
            pictures.append(brightness(renderer, scene))
        return about(abs(pictures[0] - pictures[1]), (x + out, y), 0, 4).max() > 60

    assert not shows(30, 300) and shows(30, 130) and shows(boss.AURA, 300)


@pytest.mark.parametrize("place", LAST_PHASES)
def test_a_boss_has_dim_limbs_round_a_bright_hull_and_leaves_nothing(renderer, place, monkeypatch):
    def body():
        whole = brightness(renderer, scene)
        with monkeypatch.context() as patch:
            for part in "draw_limbs", "draw_hull":
                patch.setattr(bosses, part, lambda *_: None)
            return whole, abs(whole - brightness(renderer, scene)) > 20

    scene = scene_at(place, 149)
    (picture, drawn), where = body(), scene.run.rules.boss.position
    assert about(drawn, where, 0, boss.RADIUS - 3).mean() > 0.9
    assert about(drawn, where, boss.AURA, 140).mean() > 0.2
    assert (
        about(picture, where, 0, boss.RADIUS).mean() > 1.5 * about(picture, where, 80, 140).mean()
    )
    scene.run.rules.boss.health = 0
    for _ in range(220):
        scene.run.step(IDLE)
    assert not body()[1].any()


def test_a_laser_is_a_thin_line_and_then_at_least_as_wide_as_it_burns(renderer):
    scene = scene_at("lancers", 60)
    scene.run.rules.armoury.start("rebuke", (WIDTH / 2, 100))
    widths = []
    for ticks in 20, 42:
        for _ in range(ticks):
            scene.run.step(IDLE)
        widths.append(np.count_nonzero(brightness(renderer, scene)[520, 280:320] > 230))
    assert 1 <= widths[0] <= 4 and 2 * arsenal.LASER_RADIUS <= widths[1] < 16


def test_a_bomb_turns_every_bullet_into_a_mote_and_some_reach_the_ship():
    watch(view := view_of(begin("supernova", "hard", safe=True)), 700, IDLE)
    bullets = len(view.rules.barrage.bullets)
    watch(view, 1, BOMB)
    assert len(view.effects.shower) == bullets > 5000
    assert sum(view.effects.shower.step((300, 630)) for _ in range(110)) == 250
    assert not len(view.effects.shower)


def test_the_last_boss_is_heard_to_its_end_with_sounds_and_songs_that_exist():
    view = view_of(rules := begin("eclipse", safe=True))
    while not rules.game_over:
        if rules.boss and rules.age == 400:
            rules.boss.health = 1
        watch(view, 1)
    heard = {call.args[0] for call in view.feedback.play.call_args_list}
    songs = list(dict.fromkeys(call.args[0] for call in view.feedback.music.call_args_list))
    assert {"beam", "boss_hit", "cancel", "boss_down"} < heard <= set(SOUNDS)
    assert songs == ["laser_last", None, "ending"] and {*songs} - {None} <= set(SONGS)


@pytest.mark.parametrize("wide", [False, True])
def test_the_status_shows_the_best_score_in_a_margin_if_there_is_one(wide):
    canvas = create_autospec(Canvas, instance=True)
    margins = Rect(-200, 0, 200, HEIGHT), Rect(WIDTH, 0, 200, HEIGHT)
    view_of(begin()).draw_status(canvas, margins if wide else None)
    (best,) = (call for call in canvas.text.call_args_list if "123,456" in call.args[0])
    assert (best.args[1] < 0) == wide


@pytest.mark.parametrize("place", ["hawks", "minefield", "wardens", "crossfire", "honour-guard"])
def test_drawing_leaves_the_rules_alone_and_a_snapshot_keeps_the_picture(renderer, place):
    scene, unseen = scene_at(place, 0), begin(place, safe=True, version=None)
    for tick in range(1500):
        scene.run.step(FIRE)
        unseen.step(FIRE)
        if tick % 150 == 0:
            renderer.capture((100, 120), lambda canvas: scene.draw(canvas, hit_shapes=True))
    assert scene.run.state_hash() == unseen.state_hash()
    saved = scene.run.snapshot()
    scene.run.restore(saved)
    before = brightness(renderer, scene)
    scene.run.step(FIRE)
    scene.run.restore(saved)
    assert scene.view.ticks == 1500 and (brightness(renderer, scene) == before).all()


def hints(view):
    """With how far down each is."""
    canvas = create_autospec(Canvas, instance=True)
    canvas.blend, canvas.font = 1.0, None
    view.draw_status(canvas, None)
    said = {call.args[0]: call.args[2] for call in canvas.text.call_args_list}
    return {text: y for text, y in said.items() if len(text.split()) > 5}


def test_a_newcomer_is_told_of_focus_and_after_a_hit_of_bombs_far_from_the_ship():
    view, said = view_of(begin()), {}
    for _ in range(9):
        watch(view, 100, IDLE)
        said |= hints(view)
    assert "Focus (Q)" in next(iter(said)) and any("Bomb (Tab)" in text for text in said)
    assert max(said.values()) < HEIGHT / 6


@pytest.mark.parametrize("ticks", [100, 400])
def test_the_warning_about_helios_ends_with_him(ticks):
    watch(view := view_of(begin("supernova", safe=True)), 50)
    assert "Helios" in next(iter(hints(view)))
    watch(view, ticks)
    view.rules.boss.health = 0
    while not view.rules.game_over:
        watch(view, 40)
        assert view.rules.tally is None or not hints(view)


def test_the_tally_never_covers_the_ship(renderer):
    scene = scene_at("seedfall", 200)
    scene.run.rules.boss.health = 0
    for _ in range(320):
        scene.run.step(IDLE)
    ships = []
    for y in 650, 200:
        scene.run.rules.ship.position = (300.0, y)
        ships.append(brightness(renderer, scene)[y - 8 : y + 8, 296:304].mean())
    assert scene.run.rules.tally and ships[1] > 0.9 * ships[0]


def test_the_status_has_a_dark_ground_against_the_endings_sun(renderer):
    scene = scene_at("supernova", 400)
    rules = scene.run.rules
    rules.boss.health = 0
    while not (rules.cleared and rules.age > 150):
        scene.run.step(FIRE)
    assert np.median(brightness(renderer, scene)[:45, 240:360]) < 250
