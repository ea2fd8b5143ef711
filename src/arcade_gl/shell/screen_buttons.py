"""Direction, fire and a game's own buttons for mouse and touch, laid out beside the field."""

import math
from collections.abc import Container

import numpy as np

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Image, Rect, art, colors
from arcade_gl.render.pixels import Pixels
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.widgets import row
from arcade_gl.theme import theme_of

PAD = "the pad"  # no command has a space in its name

_STRIP_HEIGHT = 76
_TALLEST_STRIP = 200
_SIDE_WIDTH = 116
_VIEWER_HEIGHT = 44
# How wide each button is, before all are scaled to their room.
_WIDTHS = {PAD: 96, "fire": 82, "pause": 36}
_OWN_WIDTH = 49
_OWN_WIDTH_IN_STRIP = 68
_GAP = 6
_ARROW = art.neon(
    art.Shape([(-0.8, 0.4), (0, -0.4), (0.8, 0.4)], fill=None, width=0.3), resolution=48
)
_IDLE = (0.45, 0.55, 0.8)


def _paint_plain_arrow() -> Pixels:
    y, x = np.mgrid[-24:24, -24:24] + 0.5
    inside = np.minimum(10 - y, (y + 12 - abs(x)) * 0.7)
    return np.repeat(np.clip(255 * inside, 0, 255).astype(np.uint8)[..., None], 4, 2)


_PLAIN_ARROW = Image.lazy(_paint_plain_arrow, (1.0, 1.0))


class ScreenButtons:
    """The layout for one window size: `field` is as large as it can be with nothing over it."""

    def __init__(self, game: Game, bounds: Rect, shown: bool) -> None:
        self._game, self._theme = game, theme_of(game)
        self._idle = _IDLE if self._theme.is_ours else self._theme.muted
        self.rects: dict[str, Rect] = {}  # by command, and PAD
        if game.viewer:  # they are its whole interface, so no setting hides them
            bounds = bounds._replace(height=bounds.height - _VIEWER_HEIGHT)
        self.field = bounds.fit(game.size)
        if shown:
            self._make_room(bounds)
        if game.viewer and game.buttons:
            width = min(bounds.width - 16, 104 * len(game.buttons))
            top = max(rect.bottom for rect in (self.field, *self.rects.values())) + 7
            strip = Rect(bounds.center[0] - width / 2, top, width, 30)
            self.rects.update(zip(game.buttons, row(strip, len(game.buttons), 6), strict=True))

    def _make_room(self, bounds: Rect) -> None:
        game, size = self._game, self._game.size
        pad, fire = [PAD] * bool(game.axes), ["fire"] * game.fires
        own = [] if game.viewer else list(game.buttons)
        between = bounds._replace(x=bounds.x + _SIDE_WIDTH, width=bounds.width - 2 * _SIDE_WIDTH)
        spare = bounds.height - bounds.fit(size).height
        height = min(max(0.65 * spare, _STRIP_HEIGHT), _TALLEST_STRIP)
        above = bounds._replace(height=bounds.height - height)
        if between.fit(size).width >= above.fit(size).width:
            self.field = field = between.fit(size)
            side = Rect(field.x - _SIDE_WIDTH, bounds.y, _SIDE_WIDTH, field.bottom - bounds.y)
            self._stack(side, [["pause"], pad])
            pairs = [own[first : first + 2] for first in range(0, len(own), 2)]
            self._stack(side._replace(x=field.right), [*reversed(pairs), fire])
        else:
            self.field = above.fit(size)
            strip = Rect(bounds.x, self.field.bottom, bounds.width, height)
            self._line_up(strip, [pad, ["pause"], own + fire])

    def _stack(self, room: Rect, rows: list[list[str]]) -> None:
        """Rows of buttons of one size, at the foot of the room."""
        rows = [names for names in rows if names]
        pitches = [_WIDTHS.get(names[0], _OWN_WIDTH) + _GAP for names in rows]
        scale = min(room.height / (sum(pitches) + 3 * _GAP), 1)
        y = room.bottom - scale * (sum(pitches) + 2 * _GAP)
        for names, pitch in zip(rows, (scale * pitch for pitch in pitches), strict=True):
            for along, name in enumerate(names):
                x = room.center[0] + pitch * (along - len(names) / 2)
                self.rects[name] = Rect(x, y, pitch, pitch).grown(-scale * _GAP / 2)
            y += pitch

    def _line_up(self, room: Rect, groups: list[list[str]]) -> None:
        """In one row, with the width that is left over between the groups."""
        pitches = {
            name: _WIDTHS.get(name, _OWN_WIDTH_IN_STRIP) + _GAP
            for names in groups
            for name in names
        }
        total = sum(pitches.values())
        scale = min(room.height / (_WIDTHS[PAD] + _GAP), room.width / (total + 10 * _GAP))
        spare = room.width - scale * total
        x = room.x + 0.15 * spare
        for names in groups:
            for name in names:
                pitch = scale * pitches[name]
                cell = Rect(x, room.center[1] - pitch / 2, pitch, pitch)
                self.rects[name] = cell.grown(-scale * _GAP / 2)
                x += pitch
            x += 0.35 * spare

    def at(self, x: float, y: float) -> str | None:
        return next((name for name, rect in self.rects.items() if rect.holds(x, y)), None)

    def draw(self, canvas: Canvas, held: Container[str | None]) -> None:
        theme, idle = self._theme, (colors.fade(self._idle, 0.1), colors.fade(self._idle, 0.6))
        for name, rect in self.rects.items():
            look = (colors.fade(theme.accent, 0.4), theme.accent) if name in held else idle
            canvas.panel(rect, *look, min(theme.rounded(1), 1) ** 2 * rect.height / 2)
            if name == PAD:
                self._draw_arrows(canvas, rect, held)
            elif name == "pause" and theme.font:  # whose I may be no bar
                (x, y), unit = rect.center, rect.height / 12
                bars = [(x - 2 * unit, y - 2 * unit), (x + 0.8 * unit, y - 2 * unit)]
                canvas.boxes(bars, (1.2 * unit, 4 * unit), fill=theme.muted)
            elif name == "pause":
                size = 0.34 * rect.height
                canvas.text("I I", *rect.center, size, theme.muted, "center", max_width=0.8 * size)
            else:
                label, room = theme.shout(theme.command(name)), 0.76 * rect.width
                size = max(0.15 * rect.height, 8)
                canvas.text(label, *rect.center, size, theme.muted, "center", max_width=room)

    def _draw_arrows(self, canvas: Canvas, pad: Rect, held: Container[str | None]) -> None:
        (x, y), reach, game = pad.center, 0.31 * pad.width, self._game
        ways = {way: step for way, step in DIRECTIONS.items() if "yx"[abs(step[0])] in game.axes}
        canvas.sprites(
            _ARROW if self._theme.glow else _PLAIN_ARROW,
            [(x + dx * reach, y + dy * reach) for dx, dy in ways.values()],
            0.7 * reach,
            angle=[math.atan2(dx, -dy) for dx, dy in ways.values()],
            color=[self._theme.accent if way in held else self._idle for way in ways],
        )
