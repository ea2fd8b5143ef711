"""Pictures built of plates."""

import numpy as np
import pytest

from arcade_gl import art, colors
from arcade_gl.kit.view.plating import Plate, disc, plated

X, Y = np.meshgrid(*[np.linspace(-1.4, 1.4, 96)] * 2)


@pytest.mark.parametrize(("x", "y"), [(0.3, -0.5), (1.4, 0), (-1.7, -1.4), (9, 0), (0, -9)])
def test_a_halo_and_a_shadow_fade_out_whole_wherever_their_plate_lies(x, y):
    square = [(x - 0.2, y - 0.2), (x + 0.2, y - 0.2), (x + 0.2, y + 0.2), (x - 0.2, y + 0.2)]
    away = np.hypot((abs(X - x) - 0.2).clip(0), (abs(Y - y) - 0.2).clip(0))
    halo = plated(Plate(square, colors.WHITE, 0)).pixels[..., 0] / 255
    shadow = plated(Plate(square, colors.WHITE)).pixels[..., 3] / 255
    outside = away > 0.03
    assert abs(halo - 0.6 * art.smooth(-0.24, 0.08, -away))[outside].max() < 0.01
    assert abs(shadow - 0.8 * art.smooth(-0.09, 0, -away))[outside].max() < 0.01


def test_a_plate_covers_the_one_before_and_is_lit_from_above():
    pixels = plated(Plate(disc(1), (1, 0, 0)), Plate(disc(0.3, 0.5), (0, 0, 1))).pixels
    assert pixels[48, 30, :3].argmax() == 0 and pixels[48, 65, :3].argmax() == 2
    assert pixels[18, 48, 0] > 2 * int(pixels[77, 48, 0])
