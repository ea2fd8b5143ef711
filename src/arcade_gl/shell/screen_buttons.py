"""Direction, fire and action buttons for mouse and touch, laid out beside the field."""

import math
from functools import partial

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect, art, colors
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.controls import Controls
from arcade_gl.shell.widgets import Button, row

_STRIP_HEIGHT = 76
_TALLEST_STRIP = 200
_SIDE_WIDTH = 116
_ACTION_HEIGHT = 44
_ARROW = art.neon(
    art.Shape([(-0.8, 0.4), (0, -0.4), (0.8, 0.4)], fill=None, width=0.3), resolution=48
)
_IDLE = (0.45, 0.55, 0.8)


class ScreenButtons:
    """The layout for one window size: `field` is as large as it can be with nothing over it."""

    def __init__(self, game: Game, bounds: Rect, shown: bool, controls: Controls) -> None:
        self._game = game
        self._controls = controls
        self._holding: Rect | None = None
        self.pad: Rect | None = None
        self.fire: Rect | None = None
        self.pause: Rect | None = None
        self.actions: list[Button] = []
        if game.actions:  # they are the game's own interface, so no setting hides them
            bounds = bounds._replace(height=bounds.height - _ACTION_HEIGHT)
        self.field = bounds.fit(game.size)
        if shown:
            self._make_room(bounds)
        if game.actions:
            width = min(bounds.width - 16, 104 * len(game.actions))
            top = max(self.field.bottom, self.pause.bottom if self.pause else -math.inf) + 7
            strip = Rect(bounds.center[0] - width / 2, top, width, 30)
            for number, rect in enumerate(row(strip, len(game.actions), 6), 1):
                label = game.actions[number - 1].label
                self.actions.append(Button(rect, label, partial(controls.act, number), size=9))

    def _make_room(self, bounds: Rect) -> None:
        size = self._game.size
        between = bounds._replace(x=bounds.x + _SIDE_WIDTH, width=bounds.width - 2 * _SIDE_WIDTH)
        spare = bounds.height - bounds.fit(size).height
        strip = min(max(0.65 * spare, _STRIP_HEIGHT), _TALLEST_STRIP)
        above = bounds._replace(height=bounds.height - strip)
        if between.fit(size).width >= above.fit(size).width:
            self.field = field = between.fit(size)
            left, right = field.x - _SIDE_WIDTH / 2, field.right + _SIDE_WIDTH / 2
            y, radius, pause = field.bottom - 80, 48.0, (right, field.y + 30)
        else:
            self.field = field = above.fit(size)
            left, right = bounds.x + 52 + strip / 2, bounds.right - 52 - strip / 2
            y, radius = field.bottom + strip / 2, strip / 2 - 3
            pause = (bounds.center[0], y)
        self.pause = Rect(*pause, 0, 0).grown(16)
        if self._game.axes:
            self.pad = Rect(left, y, 0, 0).grown(radius)
        if self._game.fires:
            self.fire = Rect(right, y, 0, 0).grown(0.85 * radius)

    def press(self, x: float, y: float) -> bool:
        """Whether a button took the press."""
        for action in self.actions:
            if action.rect.holds(x, y):
                action.select()
                return True
        held = (rect for rect in (self.pad, self.fire) if rect and rect.holds(x, y))
        self._holding = next(held, None)
        if self._holding and self._holding is self.fire:
            self._controls.press("screen fire", "fire")
        self.move(x, y)
        return self._holding is not None

    def move(self, x: float, y: float) -> None:
        """A pointer that went down on the pad steers from wherever it then goes."""
        if self.pad and self._holding is self.pad:
            across, down = x - self.pad.center[0], y - self.pad.center[1]
            threshold = max(0.42 * math.hypot(across, down), 5)
            for way, (dx, dy) in DIRECTIONS.items():
                if across * dx + down * dy > threshold:
                    self._controls.press(f"screen {way}", way)
                else:
                    self._controls.release(f"screen {way}")

    def release(self) -> None:
        self._holding = None
        for name in (*DIRECTIONS, "fire"):
            self._controls.release(f"screen {name}")

    def draw(self, canvas: Canvas, focused_action: int | None) -> None:
        accent, held = self._game.accent, self._controls.is_held
        for number, action in enumerate(self.actions):
            action.draw(canvas, number == focused_action, accent)
        for rect in (self.pad, self.fire, self.pause):
            if rect:
                lit = rect is self.fire and held("fire")
                fill = colors.fade(accent, 0.4) if lit else colors.fade(_IDLE, 0.1)
                canvas.panel(rect, fill, accent if lit else colors.fade(_IDLE, 0.6), rect.width)
        if self.pad:
            (x, y), reach = self.pad.center, 0.31 * self.pad.width
            ways = {
                way: step
                for way, step in DIRECTIONS.items()
                if "yx"[abs(step[0])] in self._game.axes
            }
            canvas.sprites(
                _ARROW,
                [(x + dx * reach, y + dy * reach) for dx, dy in ways.values()],
                0.7 * reach,
                angle=[math.atan2(dx, -dy) for dx, dy in ways.values()],
                color=[accent if held(way) else _IDLE for way in ways],
            )
        if self.fire:
            canvas.text("FIRE", *self.fire.center, 11, colors.MIST, "center")
        if self.pause:
            canvas.text("I I", *self.pause.center, 11, colors.MIST, "center", max_width=9)
