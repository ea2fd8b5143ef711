"""The stress test in the window."""

import time
from collections.abc import Callable
from functools import partial

from arcade_gl.errors import UserError
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.frame_times import FrameTimes
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.stress import PARTS, PATHS, SparkTest, StressTest, SwarmTest
from arcade_gl.shell.stress_scenery import draw_spotlight
from arcade_gl.shell.widgets import row

_FEWEST = 125
_KEYS = {"equal": 2, "plus": 2, "num_add": 2, "minus": 0.5, "num_subtract": 0.5}


class StressScreen(Menu):
    caption = "Stress test"

    def __init__(
        self,
        app: App,
        test: StressTest | None = None,
        after_frame: Callable[[StressTest, dict[str, float]], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._after_frame = after_frame
        self._show(test or SparkTest())

    def _show(self, test: StressTest) -> None:
        self.test, self._times = test, FrameTimes(*PARTS)
        choices: dict[str, Callable[[], object]] = {}
        for name in test.amounts:
            choices[f"More {name}"] = partial(self._scale, name, 2)
            choices[f"Fewer {name}"] = partial(self._scale, name, 0.5)
        if isinstance(test, SparkTest):
            choices["Bullets"] = lambda: self._show(SwarmTest())
        else:
            choices["Sparks"] = lambda: self._show(SparkTest())
        choices["Back"] = self.back
        if [button.label for button in self.buttons] != list(choices):
            self.focus = len(choices) - 2 if self.buttons else 0  # it stays on the switch
            self.buttons = []
            self.add(row(Rect(10, 444, 620, 28), len(choices), 6), choices)

    def _scale(self, name: str, factor: float) -> None:
        amount = self.test.amounts[name]
        if factor > 1:
            amount = max(round(amount * factor), _FEWEST)
        else:
            amount = round(amount * factor) if amount > _FEWEST else 0
        try:
            self._show(self.test.with_amount(name, amount))
        except UserError as error:
            self.app.notices.add(str(error), urgent=True)

    def command_for(self, button: str) -> str | None:
        command = super().command_for(button)
        return {"up": "more", "down": "fewer"}.get(command or "", command)

    def obey(self, command: str) -> None:
        if command in ("more", "fewer"):
            self._scale(self.test.subject, 2 if command == "more" else 0.5)
        super().obey(command)

    def handle(self, event: events.Event) -> None:
        if isinstance(event, events.Press) and event.button in _KEYS:
            self._scale(self.test.subject, _KEYS[event.button])
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        test, start = self.test, time.perf_counter()
        seconds = test.frame(self.app.renderer)
        self._times.add(start, **seconds)
        if self._after_frame:
            self._after_frame(test, seconds)
        if isinstance(test, SwarmTest):
            with canvas.region(test.place_in(canvas.area), test.field):
                draw_spotlight(canvas, test.swarm.ship.position)

        box, shade = Rect(20, 18, 160, 234), colors.fade(colors.NIGHT, 0.92)
        canvas.panel(box.grown(10), shade, colors.fade(self.accent, 0.4))
        figures = {name: f"{count:,}" for name, count in test.counts.items()}
        figures["worst frame"] = f"{self._times.worst_milliseconds:.1f} ms"
        for line, (name, figure) in enumerate(figures.items()):
            canvas.text(name, box.x, box.y + 6 + 16 * line, 9, colors.MIST)
            canvas.text(figure, box.right, box.y + 6 + 16 * line, 10, align="right")
        top = box.y + 6 + 16 * len(figures)
        self._times.draw(canvas, Rect(box.x, top, box.width, box.bottom - 26 - top))
        path = test.path(self.app.renderer)
        how = self.app.renderer.name + (f"\ndrawn {PATHS[path]}" if path else "")
        canvas.text(how, box.x, box.bottom - 15, 7, colors.MIST, max_width=box.width)
        area = canvas.area
        canvas.gradient(Rect(area.x, 421, area.width, area.bottom - 421), shade)
        canvas.text(f"↑ ↓ double or halve the {test.subject}", 320, 432, 8, colors.WHITE, "center")
        super().draw(canvas)
