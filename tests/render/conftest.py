import pytest


@pytest.fixture(params=["opengl", "core"])
def renderer(renderer, request):
    """Each back end in turn."""
    return request.getfixturevalue("gl_renderer") if request.param == "opengl" else renderer


@pytest.fixture
def picture(renderer):
    """Draws a frame and returns its RGB rows."""
    renderer.canvas.blend = 1
    return lambda draw, size=(200, 100): renderer.capture(size, draw).astype(int)
