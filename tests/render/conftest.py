import pytest


@pytest.fixture
def picture(renderer):
    """Draws a frame on real OpenGL, and returns its RGB rows."""
    renderer.canvas.blend = 1
    return lambda draw, size=(200, 100): renderer.capture(size, draw).astype(int)
