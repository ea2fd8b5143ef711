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


SHOT = '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>'
OFF_SCREEN = """
import sys

sys.modules["moderngl"] = sys.modules["pyglet"] = None  # so that importing either fails
import arcade_gl
from arcade_gl.cli import main

arcade_gl.screenshot("polar-star", "1.png", 200)
for command in (
    "simulate laser --ticks 120 --screenshot 2.png --record run.replay",
    "replay run.replay --gif 3.gif --seconds 1",
    "pattern shot.xml --ticks 20 --screenshot 4.png --gif 5.gif",
):
    main(command.split())
"""


def test_pictures_and_clips_need_no_opengl(tmp_path):
    (tmp_path / "shot.xml").write_text(SHOT)
    subprocess.run([sys.executable, "-c", OFF_SCREEN], cwd=tmp_path, check=True)
    for name in "1.png", "2.png", "3.gif", "4.png", "5.gif":
        with PIL.Image.open(tmp_path / name) as picture:
            assert np.ptp(picture.convert("RGB")) > 100
