"""Python scripts beside LuaJIT's coroutines (Debian's luajit), CPython, NumPy and BulletML."""

import linecache
import shutil
import subprocess
import time
from math import cos, sin, sqrt
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import core, patterns
from arcade_gl.patterns import script
from arcade_gl.shell.swarm import wander

COUNT = 100_000
TARGET = (960.0, 540.0)
TICKS = 3  # in a round


@script
def curve(me, k):
    x, y, a, r = me.x, me.y, k * 0.001, 0
    while True:
        a += 0.01
        r += 0.5
        d = r + 20 * sin(5 * a)
        me.x, me.y = x + d * cos(a), y + d * sin(a)
        yield


@script
def steer(me, k):
    while True:
        dx, dy = me.target_x - me.x, me.target_y - me.y
        distance = sqrt(dx * dx + dy * dy)
        gain = (-0.2 if distance < 100 else 0.1) / distance
        me.vx, me.vy = me.vx * 0.98 + dx * gain, me.vy * 0.98 + dy * gain
        yield


def long_script():
    """Each bullet starts a tick after its neighbour, so no two neighbours are at the same place."""
    lines = ["def spread(me, k):", "  a = 0", "  for _ in range(k % 50): yield", "  while True:"]
    for place in range(1, 51):
        lines.append(f"    a += {place} / 500; me.x += sin(a); me.y += {place - 25} / 100; yield")
    source, names = "\n".join(lines), {"sin": sin}
    linecache.cache["<spread>"] = len(source), None, source.splitlines(keepends=True), "<spread>"
    exec(compile(source, "<spread>", "exec"), names)
    return script(names["spread"])


SCRIPTS = {"curve": curve, "steer": steer, "spread": long_script()}


def place_of(k):
    return k % 400 * 4.75 + 0.5, k // 400 * 4.25


@script
def crowd(me, each):
    for k in range(COUNT):
        x, y = place_of(k)
        me.fire(0, 0, x=x, y=y, run=each(k))


class Side:
    def time(self, ticks):
        began = time.thread_time()
        for _ in range(ticks):
            self.step()
        return time.thread_time() - began


class Ours(Side):
    def __init__(self, pattern):
        self.barrage = core.Barrage(COUNT)
        self.barrage.start(pattern, TARGET)
        self.step()

    def step(self):
        self.barrage.step(TARGET)

    def positions(self):
        return self.barrage.bullets.position


class Bullet:
    __slots__ = ("vx", "vy", "x", "y")
    target_x, target_y = TARGET

    def __init__(self, k):
        (self.x, self.y), self.vx, self.vy = place_of(k), 0.0, 0.0


class CPython(Side):
    """The very same functions."""

    def __init__(self, name):
        self.bullets = [Bullet(k) for k in range(COUNT)]
        self.moving = self.bullets if name == "steer" else []
        self.generators = [SCRIPTS[name].__wrapped__(me, k) for k, me in enumerate(self.bullets)]

    def step(self):
        for generator in self.generators:
            next(generator)
        for me in self.moving:
            me.x += me.vx
            me.y += me.vy

    def positions(self):
        return np.array([(me.x, me.y) for me in self.bullets])


class NumPy(Side):
    def __init__(self, name):
        self.x, self.y = self.centre = place_of(np.arange(COUNT))
        self.a, self.r, self.vx, self.vy = np.arange(COUNT) * 0.001, *np.zeros((3, COUNT))
        self.step = getattr(self, name)

    def curve(self):
        self.a += 0.01
        self.r += 0.5
        d = self.r + 20 * np.sin(5 * self.a)
        self.x, self.y = self.centre[0] + d * np.cos(self.a), self.centre[1] + d * np.sin(self.a)

    def steer(self):
        dx, dy = TARGET[0] - self.x, TARGET[1] - self.y
        distance = np.sqrt(dx * dx + dy * dy)
        gain = np.where(distance < 100, -0.2, 0.1) / distance
        for place, velocity, change in (self.x, self.vx, dx), (self.y, self.vy, dy):
            velocity *= 0.98
            change *= gain
            velocity += change
            place += velocity

    def positions(self):
        return np.column_stack([self.x, self.y])


class LuaJIT:
    def __init__(self, name):
        if not shutil.which("luajit"):
            pytest.fail("this needs luajit, which `make bench` installs")
        command = ["luajit", Path(__file__).with_name("scripts.lua"), name, str(COUNT)]
        self.lua = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __del__(self):
        if hasattr(self, "lua"):
            self.lua.communicate()

    def ask(self, ticks):
        print(ticks, file=self.lua.stdin, flush=True)
        return self.lua.stdout.readline()

    def time(self, ticks):
        return float(self.ask(ticks))

    def positions(self):
        return np.array(self.ask(0).split(), float).reshape(-1, 2)


def best_ticks(*sides):
    """In processor time. The sides take turns, so that a slow spell falls on all."""
    return np.min([[side.time(TICKS) for side in sides] for _ in range(12)], axis=0) / TICKS


@pytest.mark.parametrize(
    ("name", "workload", "targets"),
    [
        pytest.param("curve", "curve", {LuaJIT: 3, CPython: 12, NumPy: 1}, marks=pytest.mark.gate),
        ("steer", "steer", {LuaJIT: 3, CPython: 12, NumPy: 1}),
        ("spread", "spread over 50 places in a long script", {LuaJIT: 1, CPython: None}),
    ],
    ids=[*SCRIPTS],
)
def test_every_tick(record, name, workload, targets):
    ours, peers = Ours(crowd(SCRIPTS[name])), [peer(name) for peer in targets]
    for side in ours, *peers:
        side.time(60 if name == "spread" else 10)
    for peer in peers:  # Rounding to float32 can put a few on the other side of steer's 100.
        assert np.mean(np.abs(ours.positions() - peer.positions()) < 0.01) > 0.9999
    seconds = best_ticks(ours, *peers)
    cell = {"table": "scripts", "workload": f"100,000 bullets, one tick: {workload}"}
    record(seconds[0], **cell)
    for (peer, target), theirs in zip(targets.items(), seconds[1:], strict=True):
        aims = {"target": target}
        if (name, peer) == ("curve", LuaJIT):
            aims |= {"floor": 1.5, "headline": "Step 100,000 bullets, each with a Python script"}
        record(theirs, peer.__name__, **aims, **cell)


@script
def wanderers(me):
    """From the middle, as BulletML's are, and so never as far as an edge."""
    for _ in range(20):
        for _ in range(COUNT // 20):
            me.fire(0, 1, run=wander())
        yield


WANDER = f"""<bulletml><action label="top"><repeat><times>20</times><action>
  <repeat><times>{COUNT // 20}</times><action><fire><direction type="absolute">90</direction>
    <bullet><action><repeat><times>999999</times><action>
      <changeDirection><direction type="relative">$rand*120-60</direction><term>20</term>
      </changeDirection>
      <wait>20</wait>
    </action></repeat></action></bullet>
  </fire></action></repeat>
  <wait>1</wait>
</action></repeat></action></bulletml>"""


def test_swarm(record):
    sides = Ours(wanderers()), Ours(patterns.parse(WANDER))
    spreads = []
    for side in sides:
        side.time(80)
        velocity = side.barrage.bullets.velocity
        assert side.barrage.scripted == COUNT and np.allclose(np.hypot(*velocity.T), 1, atol=1e-5)
        spreads.append(velocity[:, 0].mean())  # Their random numbers differ, but not how they fall.
    assert spreads[0] == pytest.approx(spreads[1], abs=0.01) and 0.3 < spreads[0] < 0.7
    seconds = np.min([[side.time(20) for side in sides] for _ in range(12)], axis=0) / 20
    cell = {"table": "scripts", "workload": "100,000 bullets, one tick: the swarm"}
    record(seconds[0], **cell)
    record(seconds[1], "BulletML", limit=1.25, **cell)
