"""A run with its picture and sound: the part that is the same on and off screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from arcade_gl.custom import CustomGame
from arcade_gl.game import View
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.runs.machine import Machine
from arcade_gl.shell.effects import Comfort, Effects
from arcade_gl.theme import dressed, theme_of

if TYPE_CHECKING:
    from arcade_gl.audio import Speaker
    from arcade_gl.render.renderer import Renderer

# As shares of the field's height.
_NARROWEST_MARGIN = 0.22
_WIDEST_MARGIN = 0.42
_DEEPEST_DIMMING = 0.75  # a backdrop may hold what has to be seen, such as a fortress


class Scene:
    def __init__(
        self, run: Machine, speaker: Speaker | None = None, comfort: Comfort | None = None
    ) -> None:
        self.run = run
        self.game = run.game
        self.effects = Effects(run.game, speaker, comfort)
        self._comfort = self.effects.comfort  # the effects' own is calmed in fast-forward
        self._had_no_camera = False
        run.watch(self.effects)

    @property
    def view(self) -> View:
        assert self.run.view
        return self.run.view

    def sustain_loops(self) -> None:
        """They sound only in the frames in which this is called, and until game over."""
        self.effects.sustain({} if self.run.game_over else self.run.feedback.soundtrack.loops)

    def draw(
        self,
        canvas: Canvas,
        rect: Rect | None = None,
        hit_shapes: bool = False,
        room: Rect | None = None,
    ) -> None:
        """Show the field in `rect`, or as large as it fits. Its status may use any `room`."""
        rect = rect or canvas.area.fit(self.game.size)
        with dressed(canvas, theme_of(self.game), canvas.settings):
            self._draw(canvas, rect, hit_shapes, room)

    def _draw(self, canvas: Canvas, rect: Rect, hit_shapes: bool, room: Rect | None) -> None:
        view, effects, size = self.view, self.effects, self.game.size
        margin = min((room.width - rect.width) / 2 / rect.height if room else 0, _WIDEST_MARGIN)
        if self.run.game_over:
            canvas.blend = 1.0
        # Pop-ups go under the action, so that they hide no shot, unless they await its camera.
        popups_first = self._had_no_camera
        with canvas.field(rect, size):
            if (theme := self.game.theme) and any(effects.offset):  # a shake uncovers an edge
                canvas.gradient(canvas.area, theme.letterbox)
            with canvas.shifted(*effects.offset):
                if theme:
                    canvas.gradient(canvas.area, theme.background)
                view.draw_backdrop(canvas)
                self._dim_backdrop(canvas)
                effects.draw_flash(canvas)
                if popups_first:
                    effects.draw_popups(canvas)
                view.draw_action(canvas)
                effects.lens = lens = canvas.lens
                self._had_no_camera = lens.world is lens.field
                if not popups_first:
                    effects.draw_popups(canvas)
                if hit_shapes:
                    view.draw_hit_shapes(canvas)
            view.draw_hud(canvas)
            if margin < _NARROWEST_MARGIN:
                view.draw_status(canvas, None)
                return
        width, spill = margin * size[1], margin * rect.height
        wide = rect._replace(x=rect.x - spill, width=rect.width + 2 * spill)
        with canvas.region(wide, Rect(-width, 0, size[0] + 2 * width, size[1])):
            view.draw_status(
                canvas, (Rect(-width, 0, width, size[1]), Rect(size[0], 0, width, size[1]))
            )

    def _dim_backdrop(self, canvas: Canvas) -> None:
        """All of a CustomGame's picture is its backdrop."""
        dimming = _DEEPEST_DIMMING * (1 - self._comfort.backdrop / 100)
        if dimming and not isinstance(self.run.rules, CustomGame):
            shaken = canvas.area.grown(max(map(abs, self.effects.offset)))
            canvas.gradient(shaken, (0, 0, 0, dimming))

    def capture(self, renderer: Renderer, height: int) -> NDArray[np.uint8]:
        width = round(height * self.game.size[0] / self.game.size[1])
        return renderer.capture((width, height), self.draw)


def draw_field(
    canvas: Canvas,
    scene: Scene,
    field: Rect,
    blend: float,
    hit_shapes: bool = False,
    room: Rect | None = None,
) -> None:
    """A scene, with a line of light along its edges to show where the field ends."""
    canvas.blend = blend
    scene.draw(canvas, field, hit_shapes, room)
    if scene.game.theme:  # its letterbox shows that
        return
    x, y, right, bottom = field.x - 1, field.y - 1, field.right + 1, field.bottom + 1
    corners = [(x, y), (right, y), (right, bottom), (x, bottom)]
    light = colors.fade(scene.game.accent, 0.45)
    canvas.lines(corners, corners[1:] + corners[:1], 1, light, glow=4)
