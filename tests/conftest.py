import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from arcade_gl import core
from tests.support import require

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, out of the real data folder and speakers."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ARCADE_GL_HOME", str(folder))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    return folder


@pytest.fixture(params=core._simd_paths())
def simd_path(request):
    """Runs the test once on each SIMD path that this CPU has."""
    before = core.simd()
    core._use_simd(request.param)
    yield request.param
    core._use_simd(before)


@pytest.fixture(scope="session")
def display():
    """The name of a private X display."""
    require("Xvfb", "xdotool")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as announcement:
            yield f":{announcement.readline().strip()}"
        server.terminate()
