"""Instanced sprites, meshes, lines and text. Start at `Canvas`, which a `Renderer` provides."""

from arcade_gl.render.camera import Camera, Rect
from arcade_gl.render.canvas import Canvas
from arcade_gl.render.colors import Color
from arcade_gl.render.image import Image
from arcade_gl.render.mesh import Mesh

__all__ = ["Camera", "Canvas", "Color", "Image", "Mesh", "Rect"]
