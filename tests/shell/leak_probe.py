"""Switches games 50 times with real GL and sound, and prints what is held before and after."""

import gc
import json
import time

import moderngl
import psutil

from arcade_gl import catalog
from arcade_gl.audio import SONGS, SOUNDS, Speaker
from arcade_gl.render.gl_renderer import GLRenderer
from arcade_gl.shell.app import App
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.shell.player import Player

app = App(GLRenderer.standalone(), SettingsFile(key_names()))
app.size = (160, 120)
player = Player(app)
app.set_speaker(Speaker())


def switch(times):
    for turn in range(times):
        player.start(catalog.NAMES[turn % len(catalog.NAMES)], autopilot=True)
        player.wait(4)
        player.look()
        player.tap("escape")
        player.click("Quit")
        player.look()


def held():
    gc.collect()
    player.look()
    kinds = (moderngl.Buffer, moderngl.Texture, moderngl.VertexArray, moderngl.Program)
    ctx = app.renderer.ctx
    return {
        "gl_objects": sum(isinstance(thing, kinds) for thing in gc.get_objects()),
        "waiting_to_be_freed": len(ctx.objects),
        "voices": app.speaker.voices,
        "megabytes": psutil.Process().memory_info().rss / 1e6,
    }


for song in list(SONGS)[:6]:
    app.music(song)
    for _ in range(15):
        for effect in SOUNDS:
            app.sound(effect)
        player.send()
        time.sleep(0.02)
app.screens[0].update = lambda seconds: None  # its random games would meet new art at any time
switch(10)
before = held()
switch(50)
print(json.dumps([before, held()]))
app.speaker.close()
