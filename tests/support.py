"""Helpers that tests in several folders share."""

import contextlib
import os
import shutil
import subprocess
import sys
import time

import pytest

from arcade_gl.records.tables import Table

PATIENCE = 60


def unavailable(reason):
    """Skips the test, except in CI, where nothing may be missing."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            unavailable(f"{program} is not installed")


def until(condition, what="it", every=0.005):
    """Waits for another thread or process to make something true, and returns it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(every)
    return result


@contextlib.contextmanager
def x_server(size):
    require("Xvfb", "xdotool")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as announcement:
                yield f":{announcement.readline().strip()}"
        finally:
            server.terminate()


def arcade_gl(*args, **environment):
    """Runs the command in a process of its own, with no display unless one is given."""
    inherited = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [sys.executable, "-m", "arcade_gl", *map(str, args)],
        env=inherited | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def top_of(store, game):
    """The entries of a game's table for one player, under its newest rules."""
    return store.tables(game).get(Table(game.rules_version), [])
