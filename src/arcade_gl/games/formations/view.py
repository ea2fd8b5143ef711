"""Formations' picture and sound: a plotting table on which the paths light up."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Canvas, Event, Feedback, Rect, View, art, colors, core
from arcade_gl.games.formations.rules import FormationsRules
from arcade_gl.kit.rules.paths import FIELD, FIRST_LOOP, PATHS, SHIP_SIZE
from arcade_gl.kit.view import Puffs, Stars, craft, draw_scrolling, nebula

WIDTH, HEIGHT = FIELD
PATH_COLORS = (colors.ORANGE, colors.CYAN, colors.GREEN, colors.MAGENTA)
SHIPS = (*map(craft.dart, PATH_COLORS[:2]), *map(craft.spinner, PATH_COLORS[2:]))
SKY = nebula(23, (0.13, 0.07, 0.3), (0.03, 0.14, 0.26))
_GRID = 40
_WAKE = np.linspace(0, 9, 10)
_FADE_IN_TICKS = 8


def _centres(path: int | NDArray[np.int32], t: NDArray[np.float64]) -> NDArray[np.float64]:
    paths = np.broadcast_to(path, t.shape).ravel()
    return core.formation(paths, t.ravel())[0].reshape(*t.shape, 2) + SHIP_SIZE / 2


def _route(path: int) -> NDArray[np.float64]:
    """Points along a path, from just above the field to its end."""
    t = np.arange(-8, 400, 0.5)
    _, done = core.formation(PATHS[path], t)
    points = _centres(path, t[: done.argmax() + 8])
    if path >= FIRST_LOOP:
        return points[::2]
    corners = np.diff(points[:, 0] + points[:, 1], 2) != 0
    return np.compress(np.pad(corners, 1, constant_values=True), points, axis=0)


class FormationsView(View):
    def __init__(self, rules: FormationsRules, feedback: Feedback) -> None:
        self.rules = rules
        self.feedback = feedback
        self.routes = [_route(path) for path in range(len(PATHS))]
        self.traced = np.full(len(PATHS), 0.6)  # how brightly each route shows
        self.stars = Stars(FIELD, 90)
        self.rings = Puffs(art.RING)
        self.sparks = core.Particles(1024, drag=0.05)
        self._launched = False
        feedback.music("menu")

    def update(self, events: Sequence[Event]) -> None:
        ships = self.rules.ships
        self.rings.step()
        self.sparks.step()
        if self._launched:
            self.traced += (np.minimum(self._flying(), 1) - self.traced) * 0.15
        shedding = (ships.id + self.rules.tick) % 3 == 0
        self.sparks.burst(
            ships.position[shedding] + SHIP_SIZE / 2,
            1,
            (0.2, 1.2),
            (14, 28),
            color=np.array(PATH_COLORS)[ships["path"][shedding]],
            size=2.4,
        )
        for event in events:
            if event.kind == "launch":
                self._launched = True
                self.feedback.play("launch")
                self.rings.add(event.where + SHIP_SIZE / 2, 70, PATH_COLORS[ships["path"][-1]], 16)
            else:
                self.feedback.play("shot")

    def _flying(self) -> NDArray[np.intp]:
        return np.bincount(self.rules.ships["path"], minlength=len(PATHS))

    def draw_backdrop(self, canvas: Canvas) -> None:
        time = self.rules.tick + canvas.blend
        draw_scrolling(canvas, SKY, 0.15 * time)
        self.stars.draw(canvas, (0, 0.6 * time), time / 30)
        # A scan runs down the table and lights the grid as it passes.
        x, y = np.meshgrid(np.arange(20, WIDTH, _GRID), np.arange(0, HEIGHT + 1, _GRID))
        nodes = np.column_stack((x.ravel(), y.ravel()))
        since_scan = (3 * time - nodes[:, 1]) % (1.5 * HEIGHT)
        glow = colors.fades(colors.VIOLET, 0.3 + 0.7 * np.exp(-since_scan / 70))
        for arm in np.array([(3, 0), (0, 3)]):
            canvas.lines(nodes - arm, nodes + arm, 1, glow)
        faint = colors.fade(colors.VIOLET, 0.1)
        rows, columns = nodes[:: x.shape[1]], nodes[: x.shape[1]]
        canvas.lines(rows * (0, 1), rows + np.array((WIDTH, 0)), 1, faint)
        canvas.lines(columns, columns + np.array((0, HEIGHT)), 1, faint)

    def draw_action(self, canvas: Canvas) -> None:
        for route, color, traced in zip(self.routes, PATH_COLORS, self.traced, strict=True):
            if traced > 0.02:
                tint = colors.fade(color, 0.5 * traced)
                canvas.lines(route[:-1], route[1:], 1.3, tint)
        ships = self.rules.ships
        # The path itself gives the place between two ticks.
        t, paths = ships["t"] - (1 - canvas.blend), ships["path"]
        wakes = _centres(paths[:, None], t[:, None] - _WAKE)
        opacity = np.minimum((ships.age + canvas.blend) / _FADE_IN_TICKS, 1)
        canvas.trails(wakes, 14, colors.fades(np.array(PATH_COLORS)[paths], 0.7 * opacity))
        canvas.sparks(self.sparks)
        dx, dy = (wakes[:, 0] - wakes[:, 1]).T
        angles = np.where(paths < FIRST_LOOP, np.arctan2(dx, -dy), -0.18 * t)
        for path, image in enumerate(SHIPS):
            own = paths == path
            tints = colors.fades(colors.WHITE, opacity[own])
            canvas.sprites(image, wakes[own, 0], SHIP_SIZE, angle=angles[own], color=tints)
        self.rings.draw(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        shade = Rect(0, HEIGHT - 60, WIDTH, 60)
        canvas.gradient(shade, colors.fade(colors.NIGHT, 0), colors.fade(colors.NIGHT, 0.95))
        canvas.text(f"GAP {self.rules.gap}", WIDTH - 10, 17, 10, align="right", slant=0.15)
        for path, count in enumerate(self._flying()):
            color = colors.fade(PATH_COLORS[path], 1 if count else 0.5)
            label = PATHS[path].replace("_", " ").upper()
            x = WIDTH * (path + 0.45) / len(PATHS)
            canvas.text(label, x, HEIGHT - 11, 7, color, "center", slant=0.15)
            if count:
                canvas.text(str(count), x, HEIGHT - 27, 11, color, "center", glow=0.4, slant=0.15)
        if not self._launched:
            *firsts, last = map(self.feedback.key, PATHS)
            text = f"PRESS {', '.join(firsts)} OR {last}".upper()
            canvas.text(
                text, WIDTH / 2, HEIGHT / 2, 16, align="center", glow=0.5, max_width=WIDTH - 30
            )

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        canvas.boxes(self.rules.ships.position, (SHIP_SIZE, SHIP_SIZE), border=colors.GREEN)
