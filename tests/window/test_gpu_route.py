"""With no bloom or multisampling, a GPU draws straight into the window. Mesa stands in for one."""

import json

PROGRAM = """
import json
import numpy as np
from arcade_gl import Run, catalog
from arcade_gl.render import batch

batch._SOFTWARE_RENDERERS = ()
from arcade_gl.shell.scene import Scene
from arcade_gl.shell.window import Window

window = Window()
from pyglet import gl

window.show()
renderer, scene = window.renderer, Scene(Run(catalog.load("polar-star"), 1))
assert not renderer.is_software and renderer.painter.spark_path == "instanced"
renderer.bloom = False
renderer.set_antialiasing(False)

def refuse(*args):
    raise AssertionError("the frame went by way of a texture")

report = []
for size in (500, 400), (320, 300):
    for _ in range(150):
        scene.run.step(scene.run.autopilot())
    renderer._make_targets = refuse
    renderer.draw_to_screen(size, scene.draw)
    error, rows = renderer.ctx.error, np.empty((size[1], size[0], 4), np.uint8)
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rows.ctypes.data)
    del renderer._make_targets
    expected = renderer.capture(size, scene.draw).astype(int)
    wrong = abs(rows[::-1, :, :3] - expected) > 4
    report.append([(expected > 60).mean(), wrong.mean(), error])
window.close()
print(json.dumps(report))
"""


def test_the_window_gets_the_picture_that_a_texture_does(launch_source):
    first, second = json.loads(launch_source(PROGRAM).finish())
    for lit, wrong, error in first, second:
        assert lit > 0.05 and wrong < 0.002 and error == "GL_NO_ERROR"
