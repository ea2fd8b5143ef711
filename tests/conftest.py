import os

import pytest
from hypothesis import HealthCheck, settings

from arcade_gl import catalog, core
from arcade_gl.errors import UserError
from arcade_gl.render.renderer import Renderer
from tests.support import unavailable, x_server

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


@pytest.fixture(autouse=True)
def no_games_linger(monkeypatch):
    monkeypatch.setattr(catalog, "_registered", {})
    monkeypatch.setattr(catalog, "_files", {})


@pytest.fixture(params=core._simd_paths())
def simd_path(request):
    """Runs the test once on each SIMD path that this CPU has."""
    before = core.simd()
    core._use_simd(request.param)
    yield request.param
    core._use_simd(before)


@pytest.fixture(scope="session")
def _shared_renderer():
    return Renderer.offscreen()


@pytest.fixture
def renderer(_shared_renderer):
    """The core's, without bloom or anti-aliasing."""
    _shared_renderer.bloom, _shared_renderer.samples = False, 0
    return _shared_renderer


@pytest.fixture(scope="session")
def _shared_gl_renderer():
    from arcade_gl.render.gl_renderer import GLRenderer

    try:
        return GLRenderer.standalone()
    except UserError as error:
        unavailable(str(error))


@pytest.fixture
def gl_renderer(_shared_gl_renderer):
    """Real OpenGL, off screen, without bloom or anti-aliasing."""
    _shared_gl_renderer.bloom, _shared_gl_renderer.samples = False, 0
    with _shared_gl_renderer.ctx:
        yield _shared_gl_renderer
        assert _shared_gl_renderer.ctx.error == "GL_NO_ERROR"


@pytest.fixture
def no_sdl(tmp_path):
    """The environment of a system for which SDL's package has no library."""
    folder = tmp_path / "no-sdl"
    folder.mkdir()
    (folder / "sdl2dll.py").write_text(  # it hides any that the system has, too
        "from ctypes import util\n"
        "find = util.find_library\n"
        "util.find_library = lambda name: None if 'SDL' in name else find(name)\n"
    )
    path = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    return {"PYTHONPATH": path, "PYSDL2_DLL_PATH": str(folder)}


@pytest.fixture(scope="session")
def display():
    """The name of a private X display."""
    with x_server("1920x1080") as name:
        yield name
