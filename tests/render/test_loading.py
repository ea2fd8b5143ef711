import subprocess
import sys

import numpy as np
import PIL.Image
import soundfile

SCRIPT = """
import sys
import arcade_gl

for name in arcade_gl.__all__:
    getattr(arcade_gl, name)
arcade_gl.Image.open("a.png", frame=(1, 1)).frames
arcade_gl.Sound.open("a.ogg")
arcade_gl.ship((1, 1, 1)).pixels
arcade_gl.text_width("Jos\\u00e9", 12)
print(*{"pyglet", "moderngl"} & set(sys.modules), end="")
"""


def test_no_public_name_loads_opengl_or_a_sound_driver(tmp_path):
    PIL.Image.new("RGB", (2, 2)).save(tmp_path / "a.png")
    soundfile.write(tmp_path / "a.ogg", np.zeros(800), 8000)
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path) == b""
