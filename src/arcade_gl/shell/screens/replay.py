"""Shows a recorded run, with pause and fast-forward."""

from arcade_gl.records.replay import Replay, ReplayError
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell.app import App
from arcade_gl.shell.clock import TickClock
from arcade_gl.shell.feedback import CALM
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.scene import Scene, draw_field
from arcade_gl.shell.widgets import row

SPEEDS = (1, 2, 4, 8, 16)
_BAR = Rect(40, 426, 560, 3)


class ReplayScreen(Menu):
    caption = "Replay"

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self.accent = replay.game.accent
        self._replay = replay
        self._clock = TickClock(replay.game.tick_rate)
        self.add(
            row(Rect(40, 440, 440, 30), 4),
            {
                "Pause": self._toggle_pause,
                "Speed": self._speed_up,
                "From the start": self._rewind,
                "Back": self.back,
            },
        )
        self._rewind()

    def _rewind(self) -> None:
        self.scene = Scene(self._replay.game, self._replay.start())
        self._inputs = iter(self._replay.inputs)
        self.speed = SPEEDS[0]
        self.paused = self.ended = False

    def _toggle_pause(self) -> None:
        if self.ended:
            self._rewind()
        else:
            self.paused = not self.paused

    def _speed_up(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def obey(self, command: str) -> None:
        if command == "pause":
            self._toggle_pause()
        super().obey(command)

    def close(self) -> None:
        self.app.music(None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        still = self.paused or self.ended
        effects = self.scene.effects
        effects.speaker = self.app.speaker if self.speed == 1 else None
        effects.comfort = self.app.settings if self.speed == 1 else CALM  # or flashes come too fast
        self.app.music(effects.song, paused=still)
        for _ in range(0 if still else self.speed * self._clock.ticks_in(seconds)):
            if not self._step():
                self.ended = True
                break

    def _step(self) -> bool:
        controls = next(self._inputs, None)
        if controls is None:
            return False
        self.scene.step(controls)
        try:
            self._replay.check(self.scene.rules)
        except ReplayError as error:
            self.app.report(str(error))
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        bounds, replay, tick = canvas.area, self._replay, self.scene.rules.tick
        field = bounds._replace(height=_BAR.y - 6 - bounds.y).fit(replay.game.size)
        draw_field(canvas, self.scene, field, self._clock.blend, self.app.shows_overlay)
        canvas.panel(_BAR, colors.fade(colors.MIST, 0.3))
        canvas.panel(_BAR._replace(width=_BAR.width * tick / max(replay.ticks, 1)), self.accent)
        times = (divmod(ticks // replay.game.tick_rate, 60) for ticks in (tick, replay.ticks))
        clock = " / ".join(f"{minutes}:{seconds:02}" for minutes, seconds in times)
        canvas.text(clock, _BAR.right, 455, 10, align="right", max_width=112)
        self.buttons[0].label = "Play" if self.paused or self.ended else "Pause"
        self.buttons[1].label = f"Speed {self.speed}×"
        super().draw(canvas)
