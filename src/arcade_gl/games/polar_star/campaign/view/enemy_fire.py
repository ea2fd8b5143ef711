"""Draws the enemy's bullets, as they come down from its guns to the plane, and its beams."""

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, art, colors
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign, beams, space
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.campaign.view.architecture import GUN_HEIGHT, design
from arcade_gl.kit.view import Bullets, bullets

# None is green, like a target, or blue, like the ship; and many see violet as blue.
LOOKS = {
    "shell": ("ring", bullets.LEMON),
    "orb": ("ring", bullets.ROSE),
    "bead": ("bead", bullets.LEMON),
    "pellet": ("bead", bullets.AMBER),
    "petal": ("petal", bullets.ROSE),
    "ember": ("diamond", bullets.AMBER),
    "flake": ("cross", bullets.AMBER),
    "star": ("star", bullets.PEARL),
    "icicle": ("needle", bullets.ROSE),
    "needle": ("needle", bullets.AMBER),
}
_BULLETS = Bullets(LOOKS)
_LEVEL_FROM = 62.0  # the depth by which every bullet is down, short of where the ship can be
_SIZE_STEP = 1.09
_HEADING_STEP = 2 * np.pi / 48
_SENTINEL_EYE = 6.0
_BEAM_LENGTH = 250.0
_BEAM_COLOR = (1.0, 0.45, 0.75)


def _share_of_height(depth: NDArray[np.float32]) -> NDArray[np.float32]:
    """1 at the fortress and more behind it, levelling out smoothly to 0."""
    far = np.maximum(1 - depth / _LEVEL_FROM, 0)
    return np.asarray(1.3 * far * far / (far + 0.3))


def draw_bullets(canvas: Canvas, rules: PolarCampaign, eye_x: float) -> None:
    pool = rules.barrage.bullets
    if not len(pool):
        return
    (x, depth), (dx, onward) = pool.position.T, pool.velocity.T
    if rules.phase:
        guns = np.zeros(max((0, *rules.keep_guns, *rules.tower_guns)) + 2, np.float32)
        guns[rules.keep_guns], guns[rules.tower_guns] = design(rules.stage).gun_height, GUN_HEIGHT
        gun = guns.take(pool["emitter"], mode="clip")  # the last is for all later emitters
        height = gun * _share_of_height(depth)
        slope = height - gun * _share_of_height(depth - 1)
    else:
        height = lens.drop(depth)
        slope = height - lens.drop(depth - 1)
    # The velocity that looks the same in the upright plane where a sprite is turned.
    distance = space.EYE_DEPTH - depth
    aside, below, nearing = x - eye_x, lens.EYE_HEIGHT - height, onward / distance
    across, up = dx + aside * nearing, slope * onward - below * nearing
    # A software renderer keeps a picture for each size and heading, so there are few of each: a
    # bullet is slid along the line of sight to the nearest of some set distances.
    slid = _SIZE_STEP ** np.round(np.log(distance) / np.log(_SIZE_STEP)) / distance
    heading = _HEADING_STEP * np.round(np.arctan2(up, across) / _HEADING_STEP)
    speed = slid * np.hypot(across, up)
    places = eye_x + aside * slid, space.EYE_DEPTH - distance * slid, lens.EYE_HEIGHT - below * slid
    moves = speed * np.cos(heading), 0 * speed, speed * np.sin(heading)
    _BULLETS.draw(canvas, rules.barrage, (np.column_stack(places), np.column_stack(moves)))


def _along(beam: beams.Beam, angle: float, length: float, aside: float = 0.0) -> tuple[float, ...]:
    sin, cos = np.sin(angle), np.cos(angle)
    length = min(length, (space.NEAR_EDGE + 15) / cos)
    return beam.x + length * sin + aside * cos, length * cos - aside * sin, 0.0


def draw_beams(canvas: Canvas, rules: PolarCampaign) -> None:
    time = rules.tick + canvas.blend - 1
    for beam in rules.beams:
        angle, root = beam.angle(time), (beam.x, 0.0, 0.0)
        height = GUN_HEIGHT if beam.x else design(rules.stage).gun_height
        lamp = (beam.x, 0.0, height if rules.phase else _SENTINEL_EYE)
        tip = _along(beam, angle, _BEAM_LENGTH)
        warned = min((time - beam.lit_at) / beams.WARNING_TICKS + 1, 1)
        # The ground that it has yet to sweep.
        wedge = [(root, _along(beam, one, _BEAM_LENGTH)) for one in np.linspace(angle, beam.end, 5)]
        canvas.strips([wedge], colors.fade(_BEAM_COLOR, 0.15 * min(3 * warned, 1)), additive=True)
        canvas.lines(root, wedge[-1][1], 1, colors.fade(_BEAM_COLOR, 0.5))
        canvas.sprites(art.FLARE, lamp, 70 * warned, color=_BEAM_COLOR, additive=True)
        if time < beam.lit_at - 1:
            pulse = 0.7 + 0.3 * np.sin(time * 0.3)
            canvas.lines(root, tip, 0.8 + 1.4 * warned, colors.fade(colors.WHITE, pulse), glow=5)
            continue
        sheet = [(lamp, root), (lamp, tip)]
        shades = [[colors.fade(_BEAM_COLOR, 0.55), colors.fade(_BEAM_COLOR, 0.12)]] * 2
        canvas.strips([sheet], [shades], additive=True)
        # From the left of its glow, across the white part that burns, to the right.
        across = np.array([-3.2, -1.15, -0.75, 0.75, 1.15, 3.2]) * beams.HALF_WIDTH
        rungs = [[_along(beam, angle, far, aside) for far in (0, _BEAM_LENGTH)] for aside in across]
        half = [colors.fade(_BEAM_COLOR, 0), colors.fade(_BEAM_COLOR, 0.8), (1, 1, 1, 1)]
        canvas.strips([rungs], [[shade] for shade in half + half[::-1]])
