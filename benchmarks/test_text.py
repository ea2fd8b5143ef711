"""Text in a font from a file, beside our own lettering, with no GPU."""

import itertools

import pytest

from arcade_gl import Font
from arcade_gl.render.renderer import Renderer
from tests.render.fonts import installed

LINE = "The moth came to the lantern"


@pytest.mark.parametrize("font", [None, "DejaVuSans.ttf"])
@pytest.mark.parametrize("changing", [False, True], ids=["still", "changing"])
def test_twenty_lines(measure, font, changing):
    renderer, numbers = Renderer.offscreen(), itertools.count(100_000, changing)
    renderer.bloom, renderer.samples = False, 0
    face = font and Font.open(installed(font))

    def draw(canvas):
        for row in range(20):
            canvas.text(f"{LINE} {next(numbers)}", 10, 14 + 23 * row, 12, font=face)

    assert renderer.capture((400, 480), draw)[445:457].max() > 200
    workload = "each with a new number" if changing else "the same every frame"
    peer = {"contender": "in a TrueType font"} if font else {}
    measure(lambda: renderer.draw((400, 480), draw), table="text", workload=workload, **peer)
