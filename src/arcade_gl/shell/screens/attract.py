"""A game playing itself, silently, behind a menu."""

import secrets

from arcade_gl.game import Game
from arcade_gl.render import Canvas, Rect
from arcade_gl.runs.run import Run
from arcade_gl.shell.clock import TickClock
from arcade_gl.shell.feedback import CALM
from arcade_gl.shell.scene import Scene, draw_field

_HEAD_START_SECONDS = 4  # so that there is something to see at once
_REST_SECONDS = 3  # between one demo's end and the next


class Attract:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._clock = TickClock(game.tick_rate)
        self._restart()
        self._play(round(_HEAD_START_SECONDS * game.tick_rate))

    def _restart(self) -> None:
        early_places = list(self.game.places)[: len(self.game.places) // 2] or [""]
        run = Run(self.game, secrets.randbits(32), start_at=secrets.choice(early_places), demo=True)
        self.scene = Scene(run, comfort=CALM)
        self._rested = 0.0

    def _play(self, ticks: int) -> None:
        run = self.scene.run
        for _ in range(ticks):
            run.step(run.controls if run.game_over else run.autopilot())

    def update(self, seconds: float) -> None:
        self._play(self._clock.ticks_in(seconds))
        if self.scene.run.game_over:
            self._rested += seconds
            if self._rested >= _REST_SECONDS:
                self._restart()

    def draw(self, canvas: Canvas, area: Rect) -> Rect:
        field = area.fit(self.game.size)
        draw_field(canvas, self.scene, field, self._clock.blend)
        return field
