"""Shows a recorded run, with pause, fast-forward and seeking."""

from collections.abc import Callable, Iterator

from arcade_gl.errors import UserError
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.runs.playback import Playback
from arcade_gl.runs.replay import Replay
from arcade_gl.runs.run import Snapshot
from arcade_gl.shell.app import App
from arcade_gl.shell.clock import TickClock, work_for
from arcade_gl.shell.effects import CALM
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.rewinder import Rewinder
from arcade_gl.shell.scene import Scene, draw_field
from arcade_gl.shell.widgets import Button, row
from arcade_gl.theme import Theme

SPEEDS = (1, 2, 4, 8, 16)
SEEK_SECONDS = 5
_BAR = Rect(40, 418, 560, 18)
_MOST_SNAPSHOTS = 40
_SEEKING_SECONDS = 0.03  # of each frame


class _SeekBar(Button):
    """`get` and `put` deal in shares of the whole run, as does `step`."""

    def __init__(self, get: Callable[[], float], put: Callable[[float], None], step: float) -> None:
        super().__init__(_BAR, "Seek", lambda: None)
        self._get, self._put, self._step = get, put, step

    def adjust(self, step: int) -> bool:
        self._put(self._get() + step * self._step)
        return True

    def drag(self, start: float, x: float) -> None:
        self._put((x - _BAR.x) / _BAR.width)

    def draw(self, canvas: Canvas, focused: bool, theme: Theme) -> None:
        track = Rect(_BAR.x, _BAR.center[1] - 1.5, _BAR.width, 3)
        played = track._replace(width=track.width * self._get())
        canvas.panel(track, colors.fade(theme.muted, 0.3))
        canvas.panel(played, theme.accent)
        canvas.circles((played.right, _BAR.center[1]), 6 if focused else 3, fill=theme.ink)


class ReplayScreen(Menu):
    caption = "Replay"

    def __init__(
        self, app: App, replay: Replay, start: Snapshot | None = None, first_tick: int = 0
    ) -> None:
        """It opens at `first_tick`, which a snapshot from shortly before makes quick to reach."""
        super().__init__(app)
        self.accent = replay.game.accent
        self.speed = SPEEDS[0]
        self.paused = self._failed = False
        self.run = Playback(replay)
        self.scene = Scene(self.run, comfort=app.settings)
        self._ticks = max(replay.ticks, 1)
        self._clock = TickClock(replay.game.tick_rate)
        every = max(10 * replay.game.tick_rate, self._ticks // _MOST_SNAPSHOTS)
        self._past = Rewinder(self.run.snapshot, every, self._ticks)
        self._past.saved |= {start.tick: start} if start else {}
        self._goal = 0
        self._seeking: Iterator[None] | None = None
        choices = {
            "Pause": self._toggle_pause,
            "Speed {times}×": self._speed_up,
            "From the start": lambda: self.seek(0),
            "Back": self.back,
        }
        self.add(row(Rect(40, 440, 440, 30), len(choices)), choices)
        step = SEEK_SECONDS * replay.game.tick_rate / self._ticks
        self.buttons.append(
            _SeekBar(self._progress, lambda share: self.seek(round(share * self._ticks)), step)
        )
        self.seek(first_tick)

    @property
    def ended(self) -> bool:
        return self.run.ended or self._failed

    def _progress(self) -> float:
        return (self._goal if self._seeking else self.run.tick) / self._ticks

    def seek(self, tick: int) -> None:
        self._goal = min(max(tick, 0), self.run.source.ticks)
        self._seeking = self._seeking or self._seek()
        self._go_on_seeking()

    def _seek(self) -> Iterator[None]:
        """The goal may move meanwhile."""
        while True:
            nearest = self._past.nearest(self._goal)
            if not nearest <= self.run.tick <= self._goal:
                yield from self.run.restoring(self._past.saved[nearest])
                self._failed = False
            elif self.run.tick == self._goal or self.ended:
                return
            else:
                self._advance()
                yield

    def _go_on_seeking(self) -> None:
        self.scene.effects.speaker, self.scene.effects.comfort = None, CALM
        try:
            if self._seeking and work_for(_SEEKING_SECONDS, self._seeking):
                self._seeking = None
        except UserError as error:
            self._seeking, self._failed = None, True
            self.app.report(str(error))

    def _toggle_pause(self) -> None:
        self.paused = not self.paused and not self.ended
        if self.ended:
            self.seek(0)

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
        self.keeps_awake = not (self.paused or self.ended)
        effects, real_time = self.scene.effects, self.speed == 1 and not self._seeking
        effects.speaker = self.app.speaker if real_time else None
        effects.comfort = self.app.settings if real_time else CALM  # or flashes come too fast
        self.app.music(self.run.feedback.song, paused=self.paused or self.ended)
        if self._seeking:
            self._go_on_seeking()
        elif not self.paused:
            for _ in range(self.speed * self._clock.ticks_in(seconds)):
                self._advance()
        if not (self.paused or self.ended):
            self.scene.sustain_loops()

    def _advance(self) -> None:
        if self.ended:
            return
        try:
            self.run.advance()
            self._past.note(self.run.tick)
        except UserError as error:
            self._failed = True
            self.app.report(str(error))

    def draw(self, canvas: Canvas) -> None:
        game, bounds = self.run.game, canvas.area
        room = bounds._replace(height=_BAR.y - bounds.y)
        overlay = self.app.shows_overlay
        draw_field(canvas, self.scene, room.fit(game.size), self._clock.blend, overlay, room)
        ticks = (self.run.tick, self.run.source.ticks)
        times = (divmod(int(tick / game.tick_rate), 60) for tick in ticks)
        clock = " / ".join(f"{minutes}:{seconds:02}" for minutes, seconds in times)
        canvas.text(clock, _BAR.right, 455, 10, self.theme.ink, "right", max_width=112)
        self.buttons[0].label = "Play" if self.paused or self.ended else "Pause"
        self.buttons[1].label = self.theme.say("Speed {times}×", times=self.speed)
        super().draw(canvas)
