"""The meter of flashes, on each side of WCAG's thresholds, and the games' worst moments by it."""

import numpy as np
import pytest

from arcade_gl import Run
from arcade_gl.shell.scene import Scene
from scripts.flash_survey import measure, moments
from scripts.flashes import LIMIT, Meter

BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
SCALE = 1 / 8  # so a visual field is 43 by 32
EVERYWHERE = np.s_[:, :]


def grey(luminance):
    return (round(255 * (1.055 * luminance ** (1 / 2.4) - 0.055)),) * 3


def blinking(one, other, changes=12, apart=5):
    return [color for change in range(changes + 1) for color in [(one, other)[change % 2]] * apart]


def shares(colors, where=EVERYWHERE, rate=60):
    meter = Meter(rate, SCALE)
    for color in colors:
        frame = np.zeros((96, 128, 3), np.uint8)
        frame[where] = color
        meter.add(frame)
    return meter.worst


@pytest.mark.parametrize(
    ("darker", "lighter", "share"),
    [
        (0.01, 0.105, 0),
        (0.01, 0.115, 1),
        (0.5, 0.59, 0),
        (0.5, 0.61, 1),
        (0.79, 1, 1),
        (0.81, 1, 0),
    ],
)
def test_a_flash_changes_luminance_by_a_tenth_from_below_four_fifths(darker, lighter, share):
    assert shares(blinking(grey(darker), grey(lighter))) == (share, 0)


@pytest.mark.parametrize("pair", [(BLACK, WHITE), (WHITE, BLACK)])
@pytest.mark.parametrize(
    ("changes", "apart", "rate", "share"),
    [
        (6, 2, 60, 0),
        (8, 2, 60, 1),
        (20, 10, 60, 0),
        (20, 9, 60, 1),
        (12, 17, 100, 0),
        (12, 16, 100, 1),
    ],
)
def test_three_flashes_in_a_second_pass_and_more_do_not(pair, changes, apart, rate, share):
    assert shares(blinking(*pair, changes, apart), rate=rate).general == share


def test_a_change_is_from_peak_to_valley_however_many_steps_it_takes():
    wave = 0.3 + 0.07 * np.sin(np.arange(90) * 2 * np.pi * 4 / 60)
    assert abs(np.diff(wave)).max() < 0.03 and shares(map(grey, wave)).general == 1
    stairs = np.linspace(0.01, 1, 9).repeat(3)
    assert shares(map(grey, stairs)).general == 0


@pytest.mark.parametrize(("top", "left"), [(0, 0), (38, 50), (80, 106)])
@pytest.mark.parametrize(("width", "fails"), [(20, False), (22, True)])
def test_a_quarter_of_any_visual_field_may_flash(top, left, width, fails):
    share = shares(blinking(BLACK, WHITE), np.s_[top : top + 16, left : left + width]).general
    assert share == pytest.approx(16 * width / (43 * 32), abs=0.01) and (share > LIMIT) == fails


@pytest.mark.parametrize(("second", "fails"), [(30, True), (100, False)])
def test_areas_add_up_only_within_one_visual_field(second, fails):
    where = np.s_[:20, np.r_[0:12, second : second + 12]]
    assert (shares(blinking(BLACK, WHITE), where).general > LIMIT) == fails


@pytest.mark.parametrize("side", [1, 8])
def test_a_chequerboard_that_keeps_reversing_fails(side):
    meter, squares = Meter(60, SCALE), np.add.outer(*(np.arange(n) // side for n in (96, 128)))
    for tick in range(70):
        lit = (tick // 7 + squares) % 2
        meter.add(np.repeat(255 * lit[..., None], 3, axis=2).astype(np.uint8))
    assert meter.worst.general >= 0.5


def test_flashes_that_are_out_of_step_add_up():
    meter, delays = Meter(60, SCALE), np.add.outer(*(np.arange(n) // 4 for n in (96, 128)))
    for tick in range(90):
        lit = (tick + delays) // 7 % 2
        meter.add(np.repeat(255 * lit[..., None], 3, axis=2).astype(np.uint8))
    assert meter.pixels.worst.general < LIMIT < 0.7 < meter.worst.general


@pytest.mark.parametrize(
    ("one", "other", "share"),
    [
        (RED, grey(0.21), 1),  # as luminous
        (RED, (0, 0, 255), 1),
        (RED, (240, 0, 0), 1),  # (R - G - B) x 320 changes by 41
        (RED, (250, 0, 0), 0),  # and here by 14
        ((50, 0, 0), (0, 0, 50), 1),  # only chromaticity changes enough
        ((50, 0, 0), (50, 25, 0), 0),
        ((255, 130, 0), grey(0.37), 1),  # R / (R + G + B) is 0.82
        ((255, 143, 0), grey(0.41), 0),  # and here 0.78
    ],
)
def test_a_red_flash_is_to_or_from_a_saturated_red(one, other, share):
    assert shares(blinking(one, other)).red == share
    assert shares(blinking(one, other, changes=6)).red == 0


def test_a_picture_that_is_shaken_on_every_tick_does_not_rattle():
    scene, offsets = Scene(Run("laser")), []
    for _ in range(60):
        scene.effects.shake(10)
        scene.run.step()
        offsets.append(scene.effects.offset)
    away = np.hypot(*np.transpose(offsets)) > 3
    assert 1 <= np.count_nonzero(np.diff(away)) <= 4


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("polar-star/classic/fortress-1", 0.17),
        ("polar-star/4-polar-night/end", 0.19),
        ("laser/supernova/end", 0.15),
        ("laser/supernova/quick-bombs", 0.15),
        ("laser/classic/death", 0.21),
        # In these, most of it comes from streams of bullets.
        ("polar-star/3-minefield/bombs", LIMIT),
        ("laser/wardens/bombs", LIMIT),
        ("laser/prominence/death", LIMIT),
        ("side/gauntlet/bombs", LIMIT),
    ],
)
def test_the_worst_moments_are_under_the_limit_with_bloom_and_without(renderer, name, most):
    plain, bloomed = measure(renderer, dict(moments())[name], 1 / 3).values()
    assert 0 < max(*plain, *bloomed) < most
