"""Measures the games, and rewrites their tables in the docs: `python -m benchmarks.play`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from unittest.mock import Mock

import numpy as np
import psutil

from arcade_gl import Run, catalog
from arcade_gl.game import Input
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.scene import Scene
from benchmarks.results import PAGE, ROOT, write_table
from examples.boss_fight import BossFight
from examples.survivors import Nightfall
from tests.games.playing import play_out
from tests.support import arcade_gl, x_server

# The seconds of the autopilot's run at which frames are timed: early, middle and late.
STRETCHES = {
    "polar-star": (10, 42, 165),
    "laser": (10, 100, 200),
    "formations": (5, 20, 40),
    "drag": (10, 60, 100),
    "side": (10, 100, 250),
}
FORTRESS_EXPLOSION = 176
CAMPAIGNS = ("polar-star", "laser", "side")
LAST_PLACES = 7
SEEDS = range(1, 21)


def times_real_time(game, place=""):
    """The rules alone, over the inputs of the autopilot's first five minutes."""
    rules, pilot, inputs = game.start(1, start_at=place), game.pilot(), []
    while not rules.game_over and rules.tick < 300 * game.tick_rate:
        inputs.append(pilot(rules))
        rules.step(inputs[-1])
    again, start = game.start(1, start_at=place), time.perf_counter()
    for controls in inputs:
        again.step(controls)
    seconds = time.perf_counter() - start
    assert again.state_hash() == rules.state_hash()
    return len(inputs) / game.tick_rate / seconds


def probe(display, *args, **environment):
    with tempfile.TemporaryDirectory() as home:
        environment |= {"DISPLAY": display, "ARCADE_GL_HOME": home, "ALSOFT_DRIVERS": "null"}
        command = [sys.executable, "-m", "benchmarks.window_probe", *map(str, args)]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | environment))


def busiest_moment(game):
    """The most bullets within a minute of one of the last places, that place, and the second."""
    best = 0, "", 0
    for place in list(game.places)[-LAST_PLACES:]:
        run = Run(game, 1, start_at=place)
        while not run.game_over and run.tick < 60 * game.tick_rate:
            run.step(run.autopilot())
            if run.peak_bullets > best[0]:
                best = run.peak_bullets, place, run.tick // game.tick_rate
    return best


def frame_cells(display, name, *seconds):
    result = probe(display, name, *seconds)
    median, p99 = np.percentile(result["work"], (50, 99))
    return f"{result['rate']:.1f}", f"{median:.1f}", f"{p99:.1f}", f"{result['megabytes']:.0f}"


def game_rows(display):
    yield "Game", "Rules, times real time", "Frames a second", "Median ms", "p99 ms", "Most MB"
    for name in CAMPAIGNS:
        game = catalog.load(name, "hard")
        bullets, place, second = busiest_moment(game)
        frames = frame_cells(display, f"{name}/hard/{place}", max(second - 3, 0))
        rules = f"{times_real_time(game, place):,.0f}"
        yield f"{game.title} on Hard, with up to {bullets:,} bullets", rules, *frames
    for name, seconds in STRETCHES.items():
        game = catalog.load(name)
        title = f"{game.title}, Classic" if name in CAMPAIGNS else game.title
        yield title, f"{times_real_time(game):,.0f}", *frame_cells(display, name, *seconds)
    explosion = frame_cells(display, "polar-star", FORTRESS_EXPLOSION)
    yield "Polar Star, Classic, as the fortress explodes", "", *explosion


def seconds_to_first_frame(display, **environment):
    def once():
        start = time.time()
        return probe(display, PYTHONDONTWRITEBYTECODE="", **environment) - start

    return np.median([once() for _ in range(6)][1:])


def growth_over_100_000_ticks():
    """Megabytes gained between tick 20,000 and tick 120,000 of drawn play, run after run."""
    game, renderer = catalog.load("polar-star"), Renderer.offscreen()
    scene, megabytes = Scene(Run(game, 1)), {}
    for tick in range(120_001):
        if scene.run.game_over:
            scene = Scene(Run(game, tick))
        scene.run.step(scene.run.autopilot())
        if tick % 100 == 0:
            scene.capture(renderer, 480)
            megabytes[tick] = psutil.Process().memory_info().rss / 1e6
    return megabytes[120_000] - megabytes[20_000]


def boss_fight_tick():
    fight = type("Crowded", (BossFight,), {"density": 10})()
    fight.safe_until, feedback, times = 10**9, Mock(), []
    while fight.barrage.tick < 1500:
        start = time.perf_counter()
        fight.step(Input(auto_fire=True), feedback)
        if len(fight.barrage.bullets) >= 50_000:
            times.append(1000 * (time.perf_counter() - start))
    return np.percentile(times, (50, 99))


def survivors_tick():
    """The autopilot's first two minutes, recording included."""
    run, times = Run(Nightfall, 1), []
    while not run.game_over and run.tick < 7200:
        controls, start = run.autopilot(), time.perf_counter()
        run.step(controls)
        times.append(1000 * (time.perf_counter() - start))
    return np.percentile(times, (50, 99))


def budget_rows(display):
    yield "What", "Measured", "Target"
    yield "Start to first frame", f"{seconds_to_first_frame(display):.2f} s", "1.5 s"
    cold = seconds_to_first_frame(display, MESA_SHADER_CACHE_DISABLE="true")
    yield "The same with no shader cache, as on a first run", f"{cold:.2f} s", "1.5 s"
    yield "Memory gained over 100,000 ticks", f"{growth_over_100_000_ticks():.1f} MB", "flat"
    median, p99 = boss_fight_tick()
    yield (
        "A boss-fight tick with over 50,000 bullets",
        f"{median:.2f} ms (p99 {p99:.2f})",
        "1.67 ms",
    )
    median, p99 = survivors_tick()
    yield "A survivors tick with 20,000 bats", f"{median:.2f} ms (p99 {p99:.2f})", "1.5 ms"


def stress_rows():
    yield "Sparks", "Update ms", "Upload ms", "Draw ms", "Path", "Renderer"
    for sparks in 5000, 100_000, 1_000_000:
        done = arcade_gl("stress", "--headless", "--json", "--sparks", sparks)
        report = json.loads(done.stdout)
        times = (f"{report[f'{part}_ms']['p50']:,.3f}" for part in ("update", "upload", "draw"))
        yield f"{sparks:,}", *times, report["path"], report["renderer"]


def curve_rows():
    def summary(game, new_player):
        runs = [play_out(game.start(seed), new_player(), 3600 * game.tick_rate) for seed in SEEDS]
        assert all(rules.game_over for rules in runs)
        for values in ([run.tick / game.tick_rate for run in runs], [run.score for run in runs]):
            yield "{1:,.0f} ({0:,.0f} to {2:,.0f})".format(*np.percentile(values, (0, 50, 100)))

    yield "Game", "Idle: seconds", "Idle: score", "Autopilot: seconds", "Autopilot: score"
    for game in filter(lambda game: game.scored, map(catalog.load, catalog.NAMES)):
        yield game.title, *summary(game, lambda: Input(auto_fire=True)), *summary(game, game.pilot)


def main():
    with x_server("1280x720") as display:
        for name, rows in (
            ("games", game_rows(display)),
            ("budgets", budget_rows(display)),
            ("stress", stress_rows()),
            ("curves", curve_rows()),
        ):
            if name in sys.argv[1:] or not sys.argv[1:]:
                write_table(PAGE, name, list(rows))


if __name__ == "__main__":
    main()
