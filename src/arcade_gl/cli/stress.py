"""`arcade-gl stress`: sparks and circles, or bullets, with each part of a frame timed."""

import argparse
import contextlib
import json
import time
from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np

from arcade_gl import core
from arcade_gl.errors import UserError
from arcade_gl.render.gl_renderer import fastest_offscreen
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.stress import (
    DEFAULT_SPARKS,
    MOST,
    PARTS,
    PATHS,
    SparkTest,
    StressTest,
    SwarmTest,
)

Frames = Sequence[dict[str, float]]
Report = dict[str, Any]

_HEADLESS_FRAMES = 120
_SEARCH_FRAMES = 30
_SEARCH_PRECISION = 1.05
_WARM_UP_FRAMES = 2  # they compile the shaders
_MOST_FRAMES_KEPT = 100_000
_RANKS = {"p50": 50, "p99": 99, "max": 100}


def run(args: argparse.Namespace) -> None:
    if args.size and not (args.headless or args.find_max):
        raise UserError("--size is that of frames off screen, so add --headless or --find-max.")
    test = _first_test(args)
    size = args.size or (int(test.field.width), int(test.field.height))
    if args.find_max:
        report = _find_max(fastest_offscreen(), test, size, args.frames or _SEARCH_FRAMES)
    elif args.headless:
        report = _run_offscreen(fastest_offscreen(), test, size, args.frames or _HEADLESS_FRAMES)
    else:
        report = _run_in_window(test, args.frames)
    print(json.dumps(report) if args.json else _describe(report))


def _first_test(args: argparse.Namespace) -> StressTest:
    """A search starts from none."""
    if args.bullets is None:
        sparks = DEFAULT_SPARKS if args.sparks is None else args.sparks
        return SparkTest(0 if args.find_max else sparks, args.circles or 0)
    if args.sparks or args.circles:
        raise UserError("Bullets are a test of their own, so leave out --sparks and --circles.")
    return SwarmTest(0 if args.find_max else args.bullets)


def _report(renderer: Renderer, test: StressTest, size: tuple[int, int], frames: Frames) -> Report:
    frames = frames[_WARM_UP_FRAMES:] or frames
    milliseconds = {part: 1000 * np.array([frame[part] for frame in frames]) for part in PARTS}
    milliseconds["frame"] = np.sum(list(milliseconds.values()), axis=0)
    return {
        "renderer": renderer.name,
        "simd": core.simd(),
        "path": test.path(renderer),
        **test.counts,
        "size": size,
        "frames": len(frames),
    } | {
        f"{part}_ms": {name: round(np.percentile(times, rank), 4) for name, rank in _RANKS.items()}
        for part, times in milliseconds.items()
    }


def _run_offscreen(
    renderer: Renderer, test: StressTest, size: tuple[int, int], count: int
) -> Report:
    frames: list[dict[str, float]] = []
    for _ in range(_WARM_UP_FRAMES + count):
        start = time.perf_counter()
        renderer.draw(size, lambda _: frames.append(test.frame(renderer)))
        renderer.finish()
        # Clearing, anti-aliasing and bloom are drawing too.
        frames[-1]["draw"] += time.perf_counter() - start - sum(frames[-1].values())
    return _report(renderer, test, size, frames)


def _find_max(renderer: Renderer, empty: StressTest, size: tuple[int, int], frames: int) -> Report:
    """Double the amount until the median frame misses 60 a second, then close in."""
    best = _run_offscreen(renderer, empty, size, frames)
    subject = empty.subject
    holds, fails = 0, None if _holds_60(best) else 0
    while fails is None or fails > max(holds * _SEARCH_PRECISION, holds + 50):
        amount = max(2 * holds, 1000) if fails is None else (holds + fails) // 2
        report = None
        with contextlib.suppress(UserError):  # past the limit is too many
            report = _run_offscreen(renderer, empty.with_amount(subject, amount), size, frames)
        if report and _holds_60(report):
            holds, best = amount, report
        else:
            fails = amount
    return best | {f"max_{subject}": holds}


def _holds_60(report: Report) -> bool:
    return bool(report["frame_ms"]["p50"] <= 1000 / 60)


def _run_in_window(first: StressTest, count: int | None) -> Report:
    from arcade_gl.shell.app import App
    from arcade_gl.shell.loop import run_app
    from arcade_gl.shell.screens.stress import StressScreen

    last = None if count is None else _WARM_UP_FRAMES + count
    frames: deque[dict[str, float]] = deque(maxlen=max(last or 0, _MOST_FRAMES_KEPT))
    latest: list[Any] = [None, None, None]  # the renderer, test and size that `frames` belong to

    def open_screens(app: App) -> None:
        def after_frame(test: StressTest, seconds: dict[str, float]) -> None:
            if test is not latest[1]:
                frames.clear()
            latest[:] = app.renderer, test, app.size
            frames.append(seconds)
            if len(frames) == last:
                app.quit()

        app.push(StressScreen(app, first, after_frame))

    run_app(open_screens)
    return _report(latest[0], latest[1], latest[2], list(frames))


def _describe(report: Report) -> str:
    names = [name for name in MOST if name in report]
    amounts = " and ".join(f"{report[name]:,} {name}" for name in names)
    (width, height), subject = report["size"], names[0]
    lines = [
        f"{amounts}, {report['frames']:,} frames of {width} x {height} on {report['renderer']}",
        f"{'ms':<8}{'median':>10}{'p99':>10}{'worst':>10}",
    ]
    for part in (*PARTS, "frame"):
        lines.append(f"{part:<8}" + "".join(f"{ms:>10.3f}" for ms in report[f"{part}_ms"].values()))
    lines.append(f"The median frame would make {1000 / report['frame_ms']['p50']:,.0f} a second.")
    if report["path"]:
        lines.append(f"The {subject} were drawn {PATHS[report['path']]}.")
    if (most := report.get(f"max_{subject}")) is not None:
        lines.append(f"The most {subject} that hold 60 frames a second: {most:,}")
    return "\n".join(lines)
