"""What must be told apart can be, with each kind of dichromacy and by two models of it."""

from itertools import combinations

import numpy as np
import PIL.Image
import pytest

from arcade_gl import Input, Run, colors, core
from arcade_gl.games.laser.campaign.view import shots
from arcade_gl.games.polar_star.campaign.view import enemy_fire, lens, siege
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.games.side.campaign.view.fleet import SEATS
from arcade_gl.kit.view import Bullets
from arcade_gl.shell.scene import Scene
from scripts.colour_vision import KINDS, picture_filter, seen
from scripts.flashes import LINEAR

pytestmark = pytest.mark.parametrize("kind", KINDS)


def blur(pixels):
    """The one colour that they make from afar."""
    return np.interp(LINEAR[pixels].mean(axis=0), LINEAR, np.linspace(0, 1, 256))


def distance(one, other, kind):
    """By CIEDE2000, in which about 2 can just be seen."""
    return min(
        seen(one, kind, model).delta_e(seen(other, kind, model), method="2000")
        for model in (None, "machado")
    )


def bead(renderer, color):
    barrage = core.Barrage(1)
    barrage.bullets.spawn((32, 32), radius=10, age=30)
    frame = renderer.capture((64, 64), lambda c: Bullets({"": ("bead", color)}).draw(c, barrage))
    return blur(frame[np.hypot(*np.mgrid[-32:32, -32:32]) < 12])


def fighting(place):
    scene = Scene(Run("polar-star", 1, "hard", start_at=place))
    for _ in range(90):
        scene.run.step(Input())
    return scene


def test_the_colours_of_lasers_bullets_are_apart_and_none_is_dark(renderer, kind):
    beads = {color: bead(renderer, color) for _, color in shots.LOOKS.values()}
    for one, other in combinations(beads, 2):
        assert distance(beads[one], beads[other], kind) > 10, (one, other)
    night = seen(colors.NIGHT, kind)
    assert min(seen(color, kind).contrast(night) for color in beads.values()) > 4.5


def test_no_shot_in_polar_star_has_the_colour_of_the_ship(renderer, kind):
    scene = fighting("1-peacock")
    x, y = lens.to_field(scene.run.rules.ship.position)[0].astype(int)
    around = scene.capture(renderer, 480)[y - 20 : y + 20, x - 20 : x + 20]
    ship = blur(around[around.max(axis=2) > 128])
    for label, (_, color) in enemy_fire.LOOKS.items():
        assert distance(ship, bead(renderer, color), kind) > 12, label


@pytest.mark.parametrize("place", ["1-outer-guns", "2-searchlight", "2-lantern", "3-maelstrom"])
def test_a_target_in_polar_star_is_light_in_a_dark_ring_in_a_light_one(renderer, kind, place):
    scene = fighting(place)
    rules = scene.run.rules
    rules.barrage.clear()
    if towers := rules.towers():
        centre, radius = (next(iter(towers)), 7, 7), siege.WEAK_SPOT_SIZE / 2
    else:
        centre, radius = (rules.core_x(), 0, siege.CORE_HEIGHT), 0.9 * rules.tuning.core_reach
    middle, edge = 2 * lens.camera().project([centre, np.add(centre, (radius, 0, 0))], SCENE)
    renderer.canvas.blend = 1.0
    frame = PIL.Image.fromarray(scene.capture(renderer, 960)).filter(picture_filter(kind))
    light = np.array(frame.convert("L"))
    y, x = np.indices(light.shape)
    out = np.hypot(x - middle[0], y - middle[1]) / (edge[0] - middle[0])
    orb, gap, ring = (np.median(light[abs(out - at) < 0.06]) for at in (0.7, 1.28, 1.62))
    assert min(orb, ring) > gap + 90


def test_side_shots_two_ships_differ_and_so_do_their_lasers(renderer, kind):
    def seen_from_afar(image):
        frame = renderer.capture((64, 64), lambda canvas: canvas.sprites(image, (32, 32), 44))
        return blur(frame[frame.max(axis=2) > 64])

    assert distance(*(seen_from_afar(seat.ship) for seat in SEATS), kind) > 12
    assert distance(*(seat.laser for seat in SEATS), kind) > 12
