"""One run of a game together with its view: the part that is the same on and off screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from arcade_gl.game import Game, Input, Rules
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell.feedback import Comfort, Effects

if TYPE_CHECKING:
    from arcade_gl.audio import Speaker
    from arcade_gl.render.renderer import Renderer


class Scene:
    def __init__(
        self,
        game: Game,
        rules: Rules,
        speaker: Speaker | None = None,
        comfort: Comfort | None = None,
    ) -> None:
        self.game = game
        self.rules = rules
        self.effects = Effects(game, speaker, comfort)
        self.view = game.view(rules, self.effects)

    def step(self, controls: Input) -> None:
        self.effects.step()
        self.view.update(self.rules.step(controls))

    def draw(self, canvas: Canvas, rect: Rect | None = None, hit_shapes: bool = False) -> None:
        """Show the field in `rect`, or as large as it fits."""
        if self.rules.game_over:
            canvas.blend = 1.0
        with canvas.region(rect or canvas.area.fit(self.game.size), Rect(0, 0, *self.game.size)):
            with canvas.shifted(*self.effects.offset):
                self.view.draw_backdrop(canvas)
                self.effects.draw_flash(canvas)
                self.effects.draw_popups(canvas)  # under the action, so that they hide no shot
                self.view.draw_action(canvas)
                if hit_shapes:
                    self.view.draw_hit_shapes(canvas)
            self.view.draw_hud(canvas)

    def capture(self, renderer: Renderer, height: int) -> NDArray[np.uint8]:
        width = round(height * self.game.size[0] / self.game.size[1])
        return renderer.capture((width, height), self.draw)


def draw_field(
    canvas: Canvas, scene: Scene, field: Rect, blend: float, hit_shapes: bool = False
) -> None:
    """A scene, with a line of light along its edges to show where the field ends."""
    canvas.blend = blend
    scene.draw(canvas, field, hit_shapes)
    x, y, right, bottom = field.x - 1, field.y - 1, field.right + 1, field.bottom + 1
    corners = [(x, y), (right, y), (right, bottom), (x, bottom)]
    light = colors.fade(scene.game.accent, 0.45)
    canvas.lines(corners, corners[1:] + corners[:1], 1, light, glow=4)
