"""A game playing itself, silently, behind a menu."""

import secrets

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect
from arcade_gl.shell.clock import TickClock
from arcade_gl.shell.feedback import CALM
from arcade_gl.shell.scene import Scene, draw_field

_HEAD_START_SECONDS = 4  # so that there is something to see at once


class Attract:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._clock = TickClock(game.tick_rate)
        self._restart()

    def _restart(self) -> None:
        self.scene = Scene(self.game, self.game.start(secrets.randbits(32)), comfort=CALM)
        self._pilot = self.game.pilot()
        self._play(_HEAD_START_SECONDS * self.game.tick_rate)

    def _play(self, ticks: int) -> None:
        for _ in range(ticks):
            self.scene.step(self._pilot(self.scene.rules))

    def update(self, seconds: float) -> None:
        self._play(self._clock.ticks_in(seconds))
        if self.scene.rules.game_over:
            self._restart()

    def draw(self, canvas: Canvas, area: Rect) -> Rect:
        field = area.fit(self.game.size)
        draw_field(canvas, self.scene, field, self._clock.blend)
        return field
