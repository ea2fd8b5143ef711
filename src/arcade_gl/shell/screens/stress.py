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
from arcade_gl.shell.stress import DEFAULT_SPARKS, PARTS, PATHS, StressTest
from arcade_gl.shell.stress_scenery import SCENE
from arcade_gl.shell.widgets import row

_FEWEST = 125
_KEYS = {"equal": 2, "plus": 2, "num_add": 2, "minus": 0.5, "num_subtract": 0.5}


class StressScreen(Menu):
    caption = "Stress test"

    def __init__(
        self,
        app: App,
        sparks: int = DEFAULT_SPARKS,
        circles: int = 0,
        after_frame: Callable[[StressTest, dict[str, float]], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.test = StressTest(sparks, circles)
        self._after_frame = after_frame
        self._times = FrameTimes(*PARTS)
        self.add(
            row(Rect(10, 444, 620, 28), 5, 6),
            {
                "More sparks": partial(self._scale, sparks=2),
                "Fewer sparks": partial(self._scale, sparks=0.5),
                "More circles": partial(self._scale, circles=2),
                "Fewer circles": partial(self._scale, circles=0.5),
                "Back": self.back,
            },
        )

    def _scale(self, sparks: float = 1, circles: float = 1) -> None:
        def scaled(count: int, factor: float) -> int:
            if factor < 1 and count <= _FEWEST:
                return 0
            return max(round(count * factor), _FEWEST if factor > 1 else 0)

        try:
            self.test = StressTest(
                scaled(len(self.test.sparks), sparks), scaled(len(self.test.circles), circles)
            )
        except UserError as error:
            self.app.notices.add(str(error), urgent=True)
        self._times = FrameTimes(*PARTS)

    def command_for(self, button: str) -> str | None:
        command = super().command_for(button)
        return {"up": "more", "down": "fewer"}.get(command or "", command)

    def obey(self, command: str) -> None:
        if command in ("more", "fewer"):
            self._scale(sparks=2 if command == "more" else 0.5)
        super().obey(command)

    def handle(self, event: events.Event) -> None:
        if isinstance(event, events.Press) and event.button in _KEYS:
            self._scale(sparks=_KEYS[event.button])
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        test, start = self.test, time.perf_counter()
        with canvas.region(canvas.area.fit(SCENE[2:]), SCENE):
            seconds = test.frame(self.app.renderer)
        self._times.add(start, **seconds)
        if self._after_frame:
            self._after_frame(test, seconds)

        box = Rect(20, 18, 160, 220)
        canvas.panel(box.grown(10), colors.fade(colors.NIGHT, 0.82), colors.fade(self.accent, 0.4))
        counts = {
            "sparks": len(test.sparks),
            "circles": len(test.circles),
            "contacts": test.contacts,
        }
        for line, (name, count) in enumerate(counts.items()):
            canvas.text(name, box.x, box.y + 6 + 16 * line, 9, colors.MIST)
            canvas.text(f"{count:,}", box.right, box.y + 6 + 16 * line, 10, align="right")
        self._times.draw(canvas, Rect(box.x, box.y + 54, box.width, box.height - 80))
        how = self.app.renderer.name + (f"\ndrawn {PATHS[test.path]}" if test.path else "")
        canvas.text(how, box.x, box.bottom - 15, 7, colors.MIST, max_width=box.width)
        canvas.text("↑ ↓ double or halve the sparks", 320, 432, 8, colors.WHITE, "center")
        super().draw(canvas)
