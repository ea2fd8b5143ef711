"""What only a graphics card would suffer from, counted and drawn on any OpenGL."""

import moderngl
import numpy as np
import pytest

from arcade_gl import GLOW, colors


def hud(canvas, score):
    for row in range(5):
        canvas.text(f"LINE {row}", 5, 10 + 15 * row)
        canvas.boxes((100, 15 * row), (40, 8), fill=(row / 5, 1, 0))
        canvas.sprites(GLOW, [(150, 15 * row), (170, 15 * row)], 10 + row)
    canvas.text(score, 5, 90)


def test_a_frame_sends_only_what_has_changed(gl_renderer, monkeypatch):
    def picture(score):
        return gl_renderer.capture((200, 100), lambda c: hud(c, score))

    fresh = picture(2)
    picture(1)
    writes, write = [], moderngl.Buffer.write
    monkeypatch.setattr(moderngl.Buffer, "write", lambda *args: writes.append(1) or write(*args))
    assert (picture(2) == fresh).all() and len(writes) == 1


def test_an_array_changed_in_place_and_a_frame_of_many_draws_are_right(picture):
    corner = np.zeros(2, np.float32)

    def draw(canvas):
        for x in range(400):
            corner[0] = x
            canvas.boxes(corner, (1, 1), fill=(x % 256 / 255, 1, 0))

    for _ in range(2):
        assert picture(draw, (400, 1))[0, :, 0].tolist() == [x % 256 for x in range(400)]


@pytest.mark.parametrize("width", [0.3, 0.6, 1, 2])
def test_a_thin_beam_has_the_light_of_its_width_with_multisampling(renderer, picture, width):
    def light(width):
        rungs = [[(x, 20 + x / 7), (x, 20 + x / 7 + width)] for x in (0, 200)]
        pixels = picture(lambda c: c.strips([rungs], colors.fade(colors.WHITE, 0.3), beam=True))
        return (pixels - pixels[0, 0]).sum() / width

    true = light(30)
    renderer.set_antialiasing(True)
    assert 0.75 < light(width) / true < 1.15


def test_antialiasing_can_be_turned_on_and_off(renderer):
    for wanted, samples in (True, 4), (False, 0), (None, 0 if renderer.is_software else 4):
        renderer.set_antialiasing(wanted)
        assert renderer.samples == samples
