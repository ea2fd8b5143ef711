"""`arcade-gl stress`: sparks and circles, with each part of a frame timed."""

import argparse
import contextlib
import json
from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np

from arcade_gl import core
from arcade_gl.errors import UserError
from arcade_gl.render.gl_renderer import fastest_offscreen
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.stress import PARTS, PATHS, StressTest, check_counts

Frames = Sequence[dict[str, float]]

_SIZE = (640, 480)
_HEADLESS_FRAMES = 120
_SEARCH_FRAMES = 30
_SEARCH_PRECISION = 1.05
_WARM_UP_FRAMES = 2  # they compile the shaders
_MOST_FRAMES_KEPT = 100_000


def run(args: argparse.Namespace) -> None:
    check_counts(args.sparks, args.circles)
    if args.find_max:
        report = _find_max(fastest_offscreen(), args.circles, args.frames or _SEARCH_FRAMES)
    elif args.headless:
        test = StressTest(args.sparks, args.circles)
        report = _run_offscreen(fastest_offscreen(), test, args.frames or _HEADLESS_FRAMES)
    else:
        report = _run_in_window(args)
    print(json.dumps(report) if args.json else _describe(report))


def _report(renderer: Renderer, test: StressTest, frames: Frames) -> dict[str, Any]:
    milliseconds = {part: 1000 * np.array([frame[part] for frame in frames]) for part in PARTS}
    milliseconds["frame"] = np.sum(list(milliseconds.values()), axis=0)
    return {
        "renderer": renderer.name,
        "simd": core.simd(),
        "path": test.path,
        "sparks": len(test.sparks),
        "circles": len(test.circles),
        "contacts": test.contacts,
        "frames": len(frames),
    } | {
        f"{part}_ms": {f"p{rank}": round(np.percentile(times, rank), 4) for rank in (50, 99)}
        for part, times in milliseconds.items()
    }


def _run_offscreen(renderer: Renderer, test: StressTest, count: int) -> dict[str, Any]:
    frames: list[dict[str, float]] = []
    for _ in range(_WARM_UP_FRAMES + count):
        renderer.draw(_SIZE, lambda _: frames.append(test.frame(renderer)))
    return _report(renderer, test, frames[_WARM_UP_FRAMES:])


def _find_max(renderer: Renderer, circles: int, frames: int) -> dict[str, Any]:
    """Double the sparks until the median frame misses 60 a second, then close in."""
    best = _run_offscreen(renderer, StressTest(0, circles), frames)
    holds, fails = 0, None if _holds_60(best) else 0
    while fails is None or fails > max(holds * _SEARCH_PRECISION, holds + 50):
        sparks = max(2 * holds, 1000) if fails is None else (holds + fails) // 2
        report = None
        with contextlib.suppress(UserError):  # past the limit is too many
            report = _run_offscreen(renderer, StressTest(sparks, circles), frames)
        if report and _holds_60(report):
            holds, best = sparks, report
        else:
            fails = sparks
    return best | {"max_sparks": holds}


def _holds_60(report: dict[str, Any]) -> bool:
    return bool(report["frame_ms"]["p50"] <= 1000 / 60)


def _run_in_window(args: argparse.Namespace) -> dict[str, Any]:
    from arcade_gl.shell.app import App
    from arcade_gl.shell.loop import run_app
    from arcade_gl.shell.screens.stress import StressScreen

    frames: deque[dict[str, float]] = deque(maxlen=max(args.frames or 0, _MOST_FRAMES_KEPT))
    latest: list[Any] = [None, None]  # the renderer, and the test that `frames` belong to

    def open_screens(app: App) -> None:
        def after_frame(test: StressTest, seconds: dict[str, float]) -> None:
            if test is not latest[1]:
                frames.clear()
                latest[:] = app.renderer, test
            frames.append(seconds)
            if len(frames) == args.frames:
                app.quit()

        app.push(StressScreen(app, args.sparks, args.circles, after_frame))

    run_app(open_screens)
    return _report(latest[0], latest[1], frames)


def _describe(report: dict[str, Any]) -> str:
    lines = [
        f"{report['sparks']:,} sparks and {report['circles']:,} circles, "
        f"{report['frames']:,} frames on {report['renderer']}",
        f"{'ms':<8}{'median':>10}{'p99':>10}",
    ]
    for part in (*PARTS, "frame"):
        times = report[f"{part}_ms"]
        lines.append(f"{part:<8}{times['p50']:>10.3f}{times['p99']:>10.3f}")
    if report["path"]:
        lines.append(f"The sparks were drawn {PATHS[report['path']]}.")
    if "max_sparks" in report:
        lines.append(f"The most sparks that hold 60 frames a second: {report['max_sparks']:,}")
    return "\n".join(lines)
