"""What `arcade-gl bench` times. Each job first checks its answer against plain NumPy."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_gl import core, patterns

FRAMES = 3  # calls take turns through several, so that the branch predictor can't learn one
SAMPLE = 100  # shapes whose answers are checked against every other shape


class Job(NamedTuple):
    name: str
    items: int
    unit: str
    call: Callable[[], object]
    correct: bool


def scenes(count: int, targets: int = 0) -> list[tuple[NDArray[np.float32], NDArray[np.float32]]]:
    """Points and targets, so dense that half the points hit one; with none, each meets another."""
    rng = np.random.default_rng(1)
    side = math.sqrt(math.pi * (200 * targets or 8 * count))
    frames = [rng.random((count + targets, 2), np.float32) * side for _ in range(FRAMES)]
    return [(xy[:count], xy[count:]) for xy in frames]


def sample(count: int) -> NDArray[np.int64]:
    return np.random.default_rng(1).integers(0, count, SAMPLE)


def squared_lengths(xy: NDArray[np.floating]) -> NDArray[np.floating]:
    return xy[:, 0] * xy[:, 0] + xy[:, 1] * xy[:, 1]


def circles(count: int, targets: int = 0, sort: bool = False) -> Job:
    """Small circles against large targets, or with no targets against each other."""
    frames = scenes(count, targets)
    turns = itertools.cycle((a, 2.0, b, 8.0) if targets else (a, 2.0) for a, b in frames)
    i, j = core.circle_pairs(*next(turns), sort=sort)
    a, b = frames[0]
    correct = not sort or np.array_equal(np.lexsort((j, i)), np.arange(len(i)))
    for row in sample(count):
        others, first, reach = (b, 0, 10) if targets else (a[row + 1 :], row + 1, 4)
        expected = first + np.flatnonzero(squared_lengths(others - a[row]) < reach**2)
        correct &= np.array_equal(np.sort(j[i == row]), expected)
    name = f"circle_pairs, {count:,} " + (f"against {targets:,}" if targets else "among themselves")
    return Job(
        name + ", sorted" * sort,
        count + targets,
        "circles",
        lambda: core.circle_pairs(*next(turns), sort=sort),
        correct,
    )


def capsules(count: int, targets: int) -> Job:
    """Shots that are 20 long against large targets."""
    along = np.array([12, 16], np.float32)
    turns = itertools.cycle((a, a + along, 2.0, b, 8.0) for a, b in scenes(count, targets))
    start, end, _, b, _ = first = next(turns)
    i, j = core.capsule_pairs(*first)
    correct = True
    for row in sample(count):
        offset, line = b.astype(float) - start[row], end[row].astype(float) - start[row]
        share = np.clip((offset * line).sum(axis=1, keepdims=True) / (line * line).sum(), 0, 1)
        expected = np.flatnonzero(squared_lengths(offset - share * line) < 10**2)
        correct &= np.array_equal(np.sort(j[i == row]), expected)
    name = f"capsule_pairs, {count:,} against {targets:,}"
    return Job(name, count + targets, "shapes", lambda: core.capsule_pairs(*next(turns)), correct)


def nearest(count: int, targets: int) -> Job:
    turns = itertools.cycle(scenes(count, targets))
    a, b = next(turns)
    _, j, _ = core.nearest(a, b)
    correct = all(j[row] == np.sqrt(squared_lengths(b - a[row])).argmin() for row in sample(count))
    name = f"nearest, {count:,} among {targets:,}"
    return Job(name, count, "points", lambda: core.nearest(*next(turns)), correct)


def separation(count: int) -> Job:
    turns = itertools.cycle((a, 2.0) for a, _ in scenes(count))
    a, radius = next(turns)
    push, correct = core.separation(a, radius), True
    for row in sample(count):
        away = np.delete(a[row] - a, row, axis=0)
        distance = np.sqrt(squared_lengths(away))[:, None]
        expected = (away / distance * np.maximum(radius - distance / 2, 0)).sum(axis=0)
        correct &= np.allclose(push[row], expected, atol=1e-4)
    name = f"separation, {count:,} circles"
    return Job(name, count, "circles", lambda: core.separation(*next(turns)), correct)


def bullets(count: int) -> Job:
    """Turning bullets, of which 1% expire and are replaced in each step."""
    rng = np.random.default_rng(1)
    pool = core.Pool(count)
    turn, lives = rng.uniform(-0.05, 0.05, count), rng.integers(1, 200, count)
    origins = np.zeros((count, 2), np.float32)

    def step() -> None:
        pool.step()
        new = slice(pool.room)
        pool.spawn(origins[new], velocity=(2, 0), turn=turn[new], lifetime=lives[new])

    step()
    step()
    expected = (2 * np.c_[np.cos(turn), np.sin(turn)])[lives > 1]
    correct = np.allclose(pool.position[pool.age > 0], expected, atol=1e-5)
    for _ in range(200):
        step()
    return Job(f"Pool step, {count:,} turning bullets", count, "bullets", step, correct)


def particles(count: int) -> Job:
    """Sparks, of which 2% expire and are replaced in each step."""
    sparks = core.Particles(count, drag=0.02)

    def step() -> None:
        sparks.step()
        sparks.burst((0, 0, 0), count - len(sparks), life=(1, 99))

    step()
    lasting = sparks.buffer[sparks.buffer[:, 3] > 1]
    sparks.step()
    expected = lasting[:, 4:7] * np.float32(0.98)
    correct = np.array_equal(np.sort(sparks.positions, axis=0), np.sort(expected, axis=0))
    for _ in range(100):
        step()
    return Job(f"Particles step, {count:,} sparks", count, "sparks", step, correct)


def sprites(count: int, size: int) -> Job:
    """Half-clear squares on a picture of 640 by 480."""
    pixels = np.zeros((480, 640, 4), np.uint8)
    image = np.full((size, size, 4), (100, 50, 0, 128), np.uint8)
    core.stamp(pixels, image, (size // 2, size // 2))
    correct = np.array_equal(pixels[:size, :size], image) and pixels.sum() == image.sum()
    rng = np.random.default_rng(1)
    turns = itertools.cycle((rng.random((FRAMES, count, 2)) * (640, 480)).astype(np.float32))
    name = f"stamp, {count:,} sprites of {size} pixels"
    return Job(name, count, "sprites", lambda: core.stamp(pixels, image, next(turns)), correct)


def barrage(count: int) -> Job:
    """Bullets that each turn and change speed over 20 ticks, again and again."""
    pattern = patterns.parse(f"""
        <bulletml><action label="top"><repeat><times>20</times><action>
          <repeat><times>{count // 20}</times><action><fire>
            <direction type="absolute">$rand*360</direction>
            <bullet><action><repeat><times>1000000</times><action>
              <changeDirection>
                <direction type="relative">$rand*120-60</direction><term>20</term>
              </changeDirection>
              <changeSpeed><speed>0.2+$rand*0.6</speed><term>20</term></changeSpeed>
              <wait>20</wait>
            </action></repeat></action></bullet>
          </fire></action></repeat>
          <wait>1</wait>
        </action></repeat></action></bulletml>""")
    shots = core.Barrage(count)
    shots.start(pattern, (0, 0))
    for _ in range(60):
        shots.step()
    speed = np.sqrt(squared_lengths(shots.bullets.velocity))
    correct = shots.scripted == count and bool(0.199 < speed.min() < speed.max() < 0.801)
    return Job(f"Barrage step, {count:,} scripted bullets", count, "bullets", shots.step, correct)


JOBS: list[Callable[[], Job]] = [
    lambda: circles(10_000, 1_000),
    lambda: circles(100_000, 10_000),
    lambda: circles(1_000_000, 100_000),
    lambda: circles(100_000),
    lambda: bullets(100_000),
    lambda: particles(100_000),
    lambda: particles(1_000_000),
    lambda: circles(100_000, 10_000, sort=True),
    lambda: capsules(100_000, 10_000),
    lambda: nearest(100_000, 10_000),
    lambda: separation(20_000),
    lambda: sprites(20_000, 8),
    lambda: sprites(20_000, 16),
    lambda: barrage(100_000),
]
