"""BulletML beside libbulletml (Debian's libbulletml-dev), and beside a plain pool.

ARCADE_GL_PATTERNS names a folder of real files to time as well.
"""

import ctypes
import math
import os
import subprocess
import time
import weakref
from pathlib import Path

import numpy as np
import pytest

from arcade_gl import core, patterns

COUNT = 100_000
TARGET = (37.0, 400.0)
FIELD = (-240, -160, 240, 480)
EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)
TICKS = 600
PEER = "libbulletml"

WANDER = """<repeat><times>999999</times><action>
  <changeDirection><direction type="relative">$rand*120-60</direction><term>20</term>
  </changeDirection>
  <changeSpeed><speed>0.2+$rand*0.8</speed><term>20</term></changeSpeed>
  <wait>20</wait>
</action></repeat>"""
SCRIPTS = {
    "100,000 scripted bullets": f"<action>{WANDER}</action>",
    "the same, waking in random order": f"<action><wait>$rand*20</wait>{WANDER}</action>",
}


def crowd(script):
    """Fires COUNT bullets over 20 ticks, so that a twentieth of their scripts wake in each."""
    return f"""<bulletml><action label="top"><repeat><times>20</times><action>
      <repeat><times>{COUNT // 20}</times><action><fire>
        <direction type="absolute">$rand*360</direction><bullet>{script}</bullet>
      </fire></action></repeat>
      <wait>1</wait>
    </action></repeat></action></bulletml>"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    built = tmp_path_factory.mktemp("bulletml") / "host.so"
    source = Path(__file__).with_name("bulletml_host.cpp")
    command = ["g++", "-O3", "-w", "-shared", "-fPIC", source, "-lbulletml", "-o", built]
    if subprocess.run(command).returncode:
        pytest.fail("this needs g++ and libbulletml-dev, which `make bench` installs")
    library = ctypes.CDLL(built)
    library.load.restype = library.create.restype = type("Handle", (ctypes.c_void_p,), {})
    library.run.restype = ctypes.c_size_t
    return library


class Theirs:
    def __init__(self, host, documents, bounds, rand=None, loop=False):
        numbers = (ctypes.c_double * 7)(*TARGET, *bounds, -1 if rand is None else rand)
        self.host, self.world = host, host.create(numbers, loop)
        self.release = weakref.finalize(self, host.destroy, self.world)
        for document in documents:
            host.start(self.world, document)

    def run(self, ticks):
        self.host.run(self.world, ticks)
        return self

    def positions(self):
        positions = np.empty((self.host.run(self.world, 0), 2))
        self.host.positions(self.world, positions.ctypes)
        return positions


class Ours:
    """Every tick is a call from Python, where libbulletml's loop is all in C++."""

    def __init__(self, documents, bounds, rand=None, loop=False):
        self.barrage = core.Barrage(COUNT, bounds)
        for pattern in documents:
            self.barrage.start(pattern, (0, 0), rand=rand, loop=loop)

    def run(self, ticks):
        step = self.barrage.step
        for _ in range(ticks):
            step(TARGET)
        return self

    def positions(self):
        return self.barrage.bullets.position


def check_positions(ours, theirs):
    ours, theirs = ours.positions(), theirs.positions()
    assert ours.shape == theirs.shape
    assert (np.hypot(*(ours - theirs).T) <= 0.01 + 2e-5 * np.hypot(*theirs.T)).all()


def best_times(rounds, ticks, *makers):
    """In processor time. The sides take turns, so that a slow spell falls on both."""
    best = [math.inf] * len(makers)
    for _ in range(rounds):
        for index, make in enumerate(makers):
            side = make()
            began = time.thread_time()
            side.run(ticks)
            best[index] = min(best[index], time.thread_time() - began)
    return np.array(best)


@pytest.mark.gate
@pytest.mark.parametrize("workload", SCRIPTS)
def test_scripted(host, record, tmp_path, workload):
    file = tmp_path / "crowd.xml"
    file.write_text(crowd(SCRIPTS[workload]))
    ours = Ours([patterns.load(file)], EVERYWHERE).run(50)
    theirs = Theirs(host, [host.load(bytes(file))], EVERYWHERE).run(50)
    theirs.release.detach()  # In the scraps of its memory, the next crowd would be half as fast.
    check_positions(ours, theirs)
    assert ours.barrage.scripted == COUNT
    seconds = best_times(12, 5, lambda: ours.run(1), lambda: theirs) / 5
    cell = {"table": "bulletml", "workload": f"{workload}, one tick"}
    headline = (
        "Step 100,000 bullets, each with a BulletML script" if workload[0].isdigit() else None
    )
    record(seconds[0], **cell)
    record(seconds[1], PEER, target=8, floor=4, headline=headline, **cell)


@pytest.mark.gate
def test_plain(record):
    ours = Ours([patterns.parse(crowd(""))], EVERYWHERE).run(20)
    pool = Ours([], EVERYWHERE)
    pool.barrage = core.Pool(COUNT)
    pool.barrage.spawn(ours.positions(), velocity=ours.barrage.bullets.velocity)
    seconds = best_times(50, 20, lambda: ours, lambda: pool) / 20
    assert np.array_equal(ours.positions(), pool.barrage.position) and len(pool.barrage) == COUNT
    cell = {"table": "bulletml", "workload": "100,000 with no script, one tick"}
    record(seconds[0], **cell)
    record(seconds[1], "Pool.step", limit=1.5, floor=0.5, **cell)


@pytest.mark.skipif("ARCADE_GL_PATTERNS" not in os.environ, reason="ARCADE_GL_PATTERNS is not set")
def test_files(host, record):
    folder = os.environ["ARCADE_GL_PATTERNS"]
    files = sorted(Path(folder).rglob("*.xml"))
    pairs = [([patterns.load(file)], [host.load(bytes(file))]) for file in files]
    assert pairs, f"there is no .xml file in {folder}"

    def time_looping(ours, theirs):
        sides = lambda: Ours(ours, FIELD, loop=True), lambda: Theirs(host, theirs, FIELD, loop=True)
        return best_times(5, TICKS, *sides)

    for ours, theirs in pairs:
        sides = Ours(ours, EVERYWHERE, 0.375, True), Theirs(host, theirs, EVERYWHERE, 0.375, True)
        check_positions(*(side.run(240) for side in sides))
    results = {
        "one at a time": sum(time_looping(*pair) for pair in pairs),
        "all at once": time_looping(*([x for (x,) in side] for side in zip(*pairs, strict=True))),
    }
    for how, seconds in results.items():
        cell = {"table": "bulletml-files", "workload": f"{len(files)} real files, {how}"}
        record(seconds[0], **cell)
        record(seconds[1], PEER, target=2, **cell)
