"""Forks and signals during long calls, each in a process of its own."""

import os
import subprocess
import sys
import textwrap

import pytest

PRELUDE = """
import faulthandler, os, signal, threading, time
import numpy as np
from arcade_gl import core

faulthandler.dump_traceback_later(100, exit=True)
core._let_helpers_rest(False)
points = np.random.default_rng(0).random((120_000, 2), np.float32) * 1000
"""


def run_script(script):
    command = [sys.executable, "-W", "ignore", "-c", PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_of_a_fork_finds_every_object_whole_and_free():
    run_script("""
        pool, sparks, rng = core.Pool(len(points)), core.Particles(len(points)), core.Rng(1)
        pool.spawn(points, turn=0.1)
        sparks.burst(points, 1, life=(60_000, 60_000))
        core.set_threads(3)
        expected = core.nearest(points)[1]
        calls = [pool.step, sparks.step, lambda: rng.uniform(n=10**5), lambda: core.nearest(points)]
        playing = True

        def play(call):
            while playing:
                call()

        for call in calls:
            threading.Thread(target=play, args=[call]).start()
        statuses = []
        for _ in range(6):
            time.sleep(0.002)
            if not (child := os.fork()):
                signal.alarm(60)
                for call in calls:
                    call()
                whole = np.ptp(pool.age) == 0 == np.ptp(sparks.buffer[:, 3])
                os._exit(not (whole and np.array_equal(core.nearest(points)[1], expected)))
            statuses.append(os.waitpid(child, 0)[1])
        playing = False
        assert not any(statuses), statuses
    """)


@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_ends_a_search_that_would_take_minutes(threads):
    """Points at the middle of a ring must measure all of it."""
    run_script(f"""
        core.set_threads({threads})
        angle = np.linspace(0, 2 * np.pi, 100_000)
        ring, middle = np.c_[np.cos(angle), np.sin(angle)], np.zeros((1_000_000, 2))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        try:
            core.nearest(middle, ring)
        except KeyboardInterrupt:
            assert np.array_equal(core.nearest(points, points)[2], np.zeros(len(points)))
        else:
            raise SystemExit("the call ran to its end")
    """)
