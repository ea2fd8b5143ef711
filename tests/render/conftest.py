import math

import pytest

from arcade_gl.render import raster


@pytest.fixture(params=["opengl", "core"])
def picture(renderer, request, monkeypatch):
    """Draws a frame and returns its RGB rows: all by OpenGL, then all that it can by the core."""
    monkeypatch.setattr(renderer.painter, "rasters", request.param == "core")
    monkeypatch.setattr(raster, "_TAKING_OVER", -math.inf)
    renderer.canvas.blend = 1
    return lambda draw, size=(200, 100): renderer.capture(size, draw).astype(int)
