"""What the HUDs of Classic and the campaign share: the panel, its instruments and the warnings."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Color, Image, Rect, art, colors
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.kit.view import draw_pill

PANEL = Rect(SCENE.right, 0, 160, SCENE.height)
LEFT, RIGHT = PANEL.x + 12.5, PANEL.right - 12.5
BLINK_TICKS = 16
CALL_TO_FIRE = "FIRE THE PLASMA CANNON"
CALL_TO_LET_GO = "LET GO, THEN PRESS FIRE"
# Ships are red and pointed, and shots gold and round, on the radar and in the warnings alike.
SHOT_COLOR = (1.0, 0.75, 0.1)
DANGER = (1.0, 0.4, 0.33)  # a red that isn't dark to the colour-blind

_ARROWHEAD = art.mirrored([(0, -1), (0.85, 0.85), (0, 0.45)])
SHIP_ICON = art.neon(art.Shape(_ARROWHEAD, colors.CYAN, 0.6, 0.16), resolution=48)
ENEMY_ICON = art.neon(art.Shape(_ARROWHEAD, DANGER, 0.9, 0.16), resolution=64)
BLIP = art.orb(colors.WHITE)
_SHOT_ICON = art.orb(SHOT_COLOR)
_CHEVRON = art.neon(
    art.Shape([(-0.9, 0.4), (0, -0.3), (0.9, 0.4)], fill=None, width=0.24), resolution=64
)


def pan(x: float | None) -> float | None:
    """The scene's middle is the listener's, though the panel puts it left of the field's."""
    return None if x is None else float(x) * PANEL.right / SCENE.width


def call_to_fire(tick: int, fire_held: bool) -> str:
    if fire_held:
        return CALL_TO_LET_GO
    return CALL_TO_FIRE if tick // BLINK_TICKS % 2 == 0 else ""


def draw_status(canvas: Canvas, text: str, y: float, urgent: bool, size: float = 14) -> None:
    draw_pill(canvas, text, SCENE.center[0], y, size, colors.GOLD if urgent else colors.WHITE)


def draw_edge(canvas: Canvas) -> None:
    canvas.gradient(PANEL, colors.NIGHT)  # over flashes, and what spills when the scene shakes
    canvas.lines(PANEL[:2], (PANEL.x, PANEL.bottom), 1.5, colors.BLUE, glow=5)


def draw_stock(canvas: Canvas, icon: Image, count: int, most: int, y: float, size: float) -> None:
    slots = [(RIGHT - size * (0.55 + 1.3 * slot), y) for slot in range(most)]
    opacity = np.where(np.arange(most) < count, 1, 0.15)
    canvas.sprites(icon, slots, size, color=colors.fades(colors.WHITE, opacity))


def draw_gauge(canvas: Canvas, level: float) -> None:
    cells = 10
    canvas.text("PLASMA", LEFT, 422, 9, colors.MIST)
    filled = (cells * level - np.arange(cells)).clip(0, 1)
    corners = [(LEFT + cell * 13.7, 436) for cell in range(cells)]
    fill = colors.fades(colors.GOLD if level >= 1 else colors.CYAN, filled)
    border = colors.fade(colors.BLUE, 0.7)
    canvas.boxes(corners, (11.5, 22), fill=fill, border=border, rounding=2.5)


def draw_warnings(
    canvas: Canvas, x: NDArray[np.float64], nearness: ArrayLike, tick: int, shots: bool = False
) -> None:
    """Marks at the foot of the scene for ships, or shots, that are coming from the rear."""
    if not len(x):
        return
    y = SCENE.height - 13 + 2 * np.sin(tick * 0.25)
    marks, near = (
        np.column_stack([x.clip(14, SCENE.width - 14), np.full(len(x), y)]),
        np.array(nearness),
    )
    icon, size, tint = (_SHOT_ICON, 8, SHOT_COLOR) if shots else (ENEMY_ICON, 15, DANGER)
    light = colors.fades(tint, 0.55 + 0.45 * near)
    canvas.sprites(art.GLOW, marks + (0, 13), 7 * size, stretch=(1, 0.6), color=light * 0.75)
    canvas.sprites(icon, marks, size * (1 + 0.4 * near))
    canvas.sprites(_CHEVRON, marks - (0, size + 6), size + 5 + 8 * near, color=light)


def draw_radar_screen(canvas: Canvas, rect: Rect, edge_of_view: float, time: float) -> None:
    """`edge_of_view` is the y below which the scene shows nothing."""
    canvas.gradient(rect, (0.03, 0.13, 0.42), (0.02, 0.07, 0.26))
    rows = np.arange(rect.y + 18, rect.bottom, 22.5)
    columns = np.arange(rect.x + 22.5, rect.right - 1, 22.5)
    starts = [(rect.x, y) for y in rows] + [(x, rect.y) for x in columns]
    ends = [(rect.right, y) for y in rows] + [(x, rect.bottom) for x in columns]
    canvas.lines(starts, ends, 1, colors.fade(colors.BLUE, 0.25))
    sweep = rect.bottom - rect.height * (time / 150 % 1)
    left, right = ([(x, edge_of_view), (x, sweep)] for x in (rect.x, rect.right))
    canvas.lines(left, right, 1, colors.fades(colors.CYAN, (0.5, 0.25)), glow=4)
    corners = [rect[:2], (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)]
    frame: Color = (0.3, 0.6, 1.0)
    canvas.lines(corners, corners[1:] + corners[:1], 1, frame)
