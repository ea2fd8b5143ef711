"""Measures the campaigns on Hard, and rewrites their table: `python -m benchmarks.campaigns`."""

import sys
import time

from arcade_gl import Run, games
from benchmarks.play import frame_cells
from benchmarks.results import ROOT, write_table
from tests.support import x_server

# The sections that are hardest to draw, and the second of each from which frames are timed.
BUSIEST = {
    "polar-star": {"1-outer-guns": 4, "3-wolf-pack": 14, "4-corona": 4, "4-polar-night": 5},
    "laser": {"cage": 6, "firestorm": 19, "honour-guard": 20, "supernova": 15},
}


def rules_cells(game, place):
    """The most bullets in the autopilot's play of that section, and the rules' speed over it."""
    run, inputs = Run(game, 1, start_at=place), []
    while run.rules.reached == place and run.rules.tally is None and run.lives:
        inputs.append(run.autopilot())
        run.step(inputs[-1])
    rules, start = game.start(1, start_at=place), time.thread_time()
    for controls in inputs:
        rules.step(controls)
    seconds = time.thread_time() - start
    return f"{run.peak_bullets:,}", f"{len(inputs) / game.tick_rate / seconds:,.0f}"


def rows(display, only):
    frames = "Frames a second", "Median ms", "p99 ms", "Most MB"
    yield "Section", "Most bullets", "Rules, times real time", *frames
    for name, places in BUSIEST.items():
        game = games.load(name, "hard")
        for place, second in places.items():
            if not only or place in only or name in only:
                drawn = frame_cells(display, f"{name}/hard/{place}", second)
                yield f"{game.title}, {game.places[place]}", *rules_cells(game, place), *drawn


def main(*only):
    """Given games or places, it measures those and only prints."""
    with x_server("1280x720") as display:
        table = list(rows(display, only))
    print(*(" | ".join(row) for row in table), sep="\n")
    if not only:
        write_table(ROOT / "docs/performance.md", "campaigns", table)


if __name__ == "__main__":
    main(*sys.argv[1:])
