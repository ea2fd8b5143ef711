"""The bullets that campaigns draw."""

import numpy as np
import pytest

from arcade_gl import core
from arcade_gl.kit.view import Bullets, Shower
from arcade_gl.kit.view.bullets import ROSE, SHAPES

RADIUS = 16


def picture(renderer, shape, age=30, label="shot"):
    """One bullet that flies to the right, over mid grey."""
    barrage = core.Barrage(1, labels={"shot": {}, "guide": {}})
    number = barrage.labels.index(label)
    barrage.bullets.spawn((100, 100), velocity=(0.001, 0), radius=RADIUS, age=age, label=number)

    def draw(canvas):
        canvas.gradient(canvas.area, (0.5, 0.5, 0.5))
        Bullets({"shot": (shape, ROSE)}).draw(canvas, barrage)

    return renderer.capture((200, 200), draw).astype(int)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_bullet_covers_the_circle_that_hits_and_has_a_dark_rim(renderer, shape):
    red, green = picture(renderer, shape)[..., :2].T
    angles = np.linspace(0, 2 * np.pi, 40)
    x, y = (100 + 0.85 * RADIUS * np.array((np.cos(angles), np.sin(angles)))).astype(int)
    assert red[x, y].min() > 150
    assert (red + green)[100, 100:].min() < 110


def test_a_needle_points_along_its_flight_and_grows_while_it_is_harmless(renderer):
    young, grown = (picture(renderer, "needle", age)[..., 0] > 200 for age in (0, 30))
    assert grown[100].sum() > 2.5 * grown[:, 100].sum()
    assert 0.25 * grown.sum() < young.sum() < 0.5 * grown.sum()


def test_a_label_with_no_look_is_not_drawn_and_an_unknown_shape_is_named(renderer):
    assert np.ptp(picture(renderer, "bead", label="guide")) <= 1
    with pytest.raises(ValueError, match=r"'blob'.*bead"):
        Bullets({"": ("blob", ROSE)})


def test_each_mote_of_a_shower_makes_for_the_closest_ship():
    shower, ships = Shower(), [(0, 0), (10_000, 0)]
    shower.add([(50, 0), (9_950, 0), (10_000, 50)], ships)
    assert sum(shower.step(ships) for _ in range(60)) == 3
